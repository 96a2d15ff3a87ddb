//! Export and import of everything that is stored, in short tasks that report how far they have
//! got.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, TextDecodeOptions, TextDecoder, TextDecoderOptions};

use super::{
    database::{
        self, Change,
        Store::{Games, Sheets},
    },
    history::{self, BATCH, Catalogue, Entry},
    rooms::FriendSettings,
    seating::Seatings,
    settings::Settings,
    sheet_sync,
    storage::with_saves,
    tables,
};
use crate::{
    coach::{Grades, Pars, Progress, tour::Tour},
    friends::group::{Groups, LogPage},
    real_cards::{Evening, Pad},
    rules::GameDeal,
    stage::People,
    store::{
        Archive, ArchiveReader, DocumentCheck, ExportWriter, FileError, GameId, Log,
        MAX_FILE_BYTES, Refused, RuleSets, SavedGame, SheetImport, SheetName, encoding_of,
    },
};

/// Every document that the page reads.
const DOCUMENTS: &[DocumentCheck] = &[
    DocumentCheck::of::<Log<Pad>>(),
    DocumentCheck::of::<Log<Evening>>(),
    DocumentCheck::of::<Log<LogPage>>(),
    DocumentCheck::of::<Groups>(),
    DocumentCheck::of::<Settings>(),
    DocumentCheck::of::<Seatings>(),
    DocumentCheck::of::<RuleSets>(),
    DocumentCheck::of::<Progress>(),
    DocumentCheck::of::<FriendSettings>(),
    DocumentCheck::of::<People>(),
    DocumentCheck::of::<Grades>(),
    DocumentCheck::of::<Tour>(),
    DocumentCheck::of::<Pars>(),
];
const BYTES_A_TASK: usize = 24_000;

/// Is told the share of the work that is done, from 0 to 1.
pub type Headway<'a> = &'a dyn Fn(f64);

pub struct Export {
    /// The file's text, in parts.
    pub parts: Array,
    /// False if the history could not be read, and so is missing from the text.
    pub complete: bool,
}

pub async fn export(headway: Headway<'_>) -> Export {
    let _ = sheet_sync::file_now().await;
    let catalogue = Catalogue::new().await;
    let parts = Array::new();
    let (documents, set_aside) = with_saves(|saves| (saves.documents(), saves.set_aside()));
    let mut at_tables = tables::all();
    let ids: Vec<GameId> = at_tables.iter().map(|saved| saved.id).collect();
    // Their reviews are in the database.
    for (saved, (_, entry)) in at_tables
        .iter_mut()
        .zip(catalogue.entries(&ids).await.unwrap_or_default())
    {
        *saved = entry
            .under(Some(saved.clone()))
            .unwrap_or_else(|| saved.clone());
    }
    let mut writer = ExportWriter::new(&at_tables, documents, DOCUMENTS);
    let mut complete = export_sheets(&mut writer, &parts).await && catalogue.is_whole;
    for (batch, done) in catalogue.ids.chunks(BATCH).zip((0..).step_by(BATCH)) {
        headway(f64::from(done) / catalogue.ids.len() as f64);
        for (saved, entry) in catalogue
            .entries(batch)
            .await
            .inspect_err(|_| complete = false)
            .unwrap_or_default()
        {
            saved
                .filter(|saved| !ids.contains(&saved.id))
                .inspect(|saved| writer.add_game(saved));
            if let Entry::Unreadable(text) = entry {
                writer.add_unreadable(text);
            }
        }
        parts.push(&blob(&writer.take()));
    }
    let others = database::get(Games, catalogue.other_keys)
        .await
        .inspect_err(|_| complete = false)
        .unwrap_or_default();
    others
        .into_iter()
        .flatten()
        .chain(set_aside)
        .for_each(|text| writer.add_unreadable(text));
    parts.push(&writer.finish().into());
    Export { parts, complete }
}

/// Says whether the database could be read. What is still in the journal is written either way.
async fn export_sheets(writer: &mut ExportWriter, parts: &Array) -> bool {
    // In this order, an edit that is filed meanwhile is seen twice rather than never.
    let unfiled = with_saves(|saves| saves.unfiled());
    let keys = database::keys(Sheets).await;
    let mut is_whole = keys.is_ok();
    let mut names = keys.unwrap_or_default();
    names.extend(unfiled.iter().map(|sheet| sheet.name.to_string()));
    names.sort();
    names.dedup();
    for name in names {
        let stored = database::get(Sheets, vec![name.clone()]).await;
        is_whole &= stored.is_ok();
        let mut text = stored.unwrap_or_default().pop().flatten();
        if let Some(sheet) = unfiled.iter().find(|it| it.name.to_string() == name) {
            let filed = sheet.onto(text);
            (filed.unreadable.into_iter()).for_each(|text| writer.add_unreadable(text));
            text = filed.text;
        }
        if let Some(text) = text {
            writer.add_document(&name, text);
            parts.push(&blob(&writer.take()));
        }
    }
    is_whole
}

/// Hands a part over to the browser now, so that joining the parts takes no time.
fn blob(text: &str) -> JsValue {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).map_or_else(|_| text.into(), Into::into)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The browser could not read the file.
    Unreadable,
    File(FileError),
    /// Storage is denied or full.
    Refused,
}

impl From<FileError> for ImportError {
    fn from(error: FileError) -> ImportError {
        ImportError::File(error)
    }
}

impl From<Refused> for ImportError {
    fn from(_: Refused) -> ImportError {
        ImportError::Refused
    }
}

/// How many of a file's games and sheets an import took, and how many were here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
}

/// Merges a file into what is stored: all of it or none. Never cancel it.
pub async fn import(file: &File, headway: Headway<'_>) -> Result<Imported, ImportError> {
    let archive = read(file, &|share| headway(share / 2.0)).await?;
    merge(archive, &|share| headway(0.5 + share / 2.0)).await
}

async fn read(file: &File, headway: Headway<'_>) -> Result<Archive, ImportError> {
    let size = file.size();
    if size > MAX_FILE_BYTES as f64 {
        return Err(FileError::TooLarge.into());
    }
    let piece = async |from: f64| {
        let piece = file.slice_with_f64_and_f64(from, from + BYTES_A_TASK as f64)?;
        Ok::<_, JsValue>(Uint8Array::new(
            &JsFuture::from(piece.array_buffer()).await?,
        ))
    };
    let start = piece(0.0)
        .await
        .map_err(|_| ImportError::Unreadable)?
        .to_vec();
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(encoding_of(&start), &strict);
    let (decoder, streaming) = (
        decoder.map_err(|_| FileError::NotText)?,
        TextDecodeOptions::new(),
    );
    let mut reader = ArchiveReader::new(DOCUMENTS);
    for from in (0..size as usize)
        .step_by(BYTES_A_TASK)
        .map(|from| from as f64)
    {
        headway(from / size);
        let bytes = piece(from).await.map_err(|_| ImportError::Unreadable)?;
        streaming.set_stream(from + (BYTES_A_TASK as f64) < size);
        let text = decoder.decode_with_buffer_source_and_options(&bytes, &streaming);
        reader.feed(&text.map_err(|_| FileError::NotText)?)?;
    }
    Ok(reader.finish()?)
}

async fn merge(archive: Archive, headway: Headway<'_>) -> Result<Imported, ImportError> {
    history::file_now(Vec::new()).await?;
    sheet_sync::file_now().await?;
    let ids: Vec<GameId> = archive.games.keys().copied().collect();
    let read = |id: &GameId| SavedGame::read(&archive.games[id]).map_err(|_| Refused);
    if let [lone] = ids.as_slice()
        && lone.started().is_none()
        && archive.documents.is_empty()
        && archive.sheets.is_empty()
        && is_in_history(read(lone)?.game.current()).await?
    {
        return Ok(Imported { added: 0, known: 1 });
    }
    let (change, local) = (Change::begin().await?, history::local());
    let (mut added, mut to_seat) = (0, Vec::new());
    for (batch, done) in ids.chunks(BATCH).zip((0..).step_by(BATCH)) {
        headway(f64::from(done) / ids.len() as f64);
        for (id, text) in batch
            .iter()
            .zip(change.get(Games, &history::keys_of(batch)).await?)
        {
            let wants_table =
                local.contains_key(id) || archive.at_tables.values().any(|known| known == id);
            // Most games are new or unchanged, and need no second replay.
            if !wants_table
                && text
                    .as_deref()
                    .is_none_or(|text| *text == *archive.games[id])
            {
                added += usize::from(text.is_none());
                change.put(Games, &id.to_string(), &archive.games[id])?;
                continue;
            }
            let (entry, theirs) = (Entry::read(text), read(id)?);
            let ours = entry.under(local.get(id).cloned());
            let merged = ours
                .clone()
                .map_or_else(|| theirs.clone(), |ours| ours.merged(theirs.clone()));
            added += usize::from(ours.as_ref() != Some(&merged));
            entry.replace(&change, &merged)?;
            to_seat.extend(wants_table.then_some(merged));
        }
    }
    archive
        .set_aside
        .iter()
        .try_for_each(|text| history::set_aside(&change, text))?;
    // Our own games are brought up to date before any of them gives way to another.
    to_seat.sort_by_key(|saved| !local.contains_key(&saved.id));
    let sheets = merge_sheets(&change, &archive).await?;
    let rollback = with_saves(|saves| saves.import(to_seat, &archive.documents, DOCUMENTS))?;
    if let Err(refused) = change.commit().await {
        with_saves(|saves| saves.roll_back(rollback));
        return Err(refused.into());
    }
    history::file(Vec::new());
    added += sheets.len();
    sheet_sync::changed(sheets);
    Ok(Imported {
        added,
        known: ids.len() + archive.sheets.len() - added,
    })
}

/// Gives the names of the sheets that gained something.
async fn merge_sheets(change: &Change, archive: &Archive) -> Result<Vec<SheetName>, ImportError> {
    let mut changed = Vec::new();
    for (name, theirs) in &archive.sheets {
        let key = [name.to_string()];
        let ours = change.get(Sheets, &key).await?.pop().flatten();
        let import = SheetImport::of(name, ours.as_deref(), theirs, DOCUMENTS);
        let text = match import.map_err(FileError::from)? {
            SheetImport::Known => continue,
            SheetImport::Merged(text) => text,
            SheetImport::Replaces(text) => {
                history::set_aside(change, &ours.unwrap_or_default())?;
                text
            }
        };
        change.put(Sheets, &key[0], &text)?;
        changed.push(name.clone());
    }
    Ok(changed)
}

async fn is_in_history(deal: &GameDeal) -> Result<bool, Refused> {
    let mut found = false;
    let is_same = |other: &GameDeal| other.setup == deal.setup && other.actions == deal.actions;
    Catalogue::new()
        .await
        .for_each(&mut |saved| found |= saved.game.deals().any(is_same))
        .await?;
    Ok(found)
}
