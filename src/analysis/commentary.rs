//! What the lines around the hands say: the title, the game, who dealt, and the play. A line that
//! says none of these is listed, so that nothing is passed over in silence.

use super::{
    Problem, WrittenDeal, games,
    hand::{cards_shown, joined},
    naming::named,
    opening::{self, Role, Statement, Who},
    play::{self, Players},
    script::Script,
    sentences::labelled_title,
    words::{SELF, Word, split},
    written::OtherLine,
};
use crate::{cards::Seat, rules::Variant, store::Annotation, typed::excerpt};

/// A line of these alone heads the hands, and says nothing.
const HEADINGS: &str = "the le name names player players hand hands card cards nome nomi giocatore \
    giocatori mano mani carta carte ime imena igrac igraci karta karte";

#[derive(Clone, Debug, Default)]
pub struct Commentary {
    pub title: String,
    /// Those that a line above the hands names, or a line that says nothing else.
    pub games: Vec<Variant>,
    /// One for each hand, in the order written. A statement may name the one that is left out.
    pub names: Vec<String>,
    /// By the order of the hands, with the line that says so.
    pub dealer: Option<(Seat, String)>,
    pub script: Script,
    pub unread: Vec<String>,
    pub fault: Option<Problem>,
}

impl Commentary {
    pub fn of(deal: &WrittenDeal) -> Commentary {
        let mut commentary = Commentary {
            names: deal.names(),
            ..Commentary::default()
        };
        for (at, hand) in deal.hands.iter().enumerate() {
            if let Some(role) = hand.role {
                commentary.seat(role, at, &hand.line.passage.text);
            }
        }
        // The statements come first, since the play may use a name that only they give.
        let mut is_in_play = false;
        let mut rest = Vec::new();
        for line in &deal.others {
            let words = split(&line.passage.text);
            let has_cards = cards_shown(&words, deal.initials) > 0;
            let is_about_later_trick = is_in_play && !words.iter().any(Word::has_colon);
            let left = match labelled_title(&line.passage.text).filter(|_| line.at == 0) {
                _ if line.passage.is_aside => None,
                Some(title) => {
                    commentary.title = clip_title(title);
                    commentary.games.extend(games::named_in(&words));
                    continue;
                }
                None if has_cards && line.may_be_play => None,
                None => commentary.take_statements(deal, line, &words, is_about_later_trick),
            };
            is_in_play |= line.may_be_play && has_cards;
            rest.push((line, left));
        }
        for (line, left) in rest {
            match left {
                Some(clauses) => {
                    (clauses.iter()).for_each(|it| commentary.take_remark(deal, line, it))
                }
                None => commentary.take_other(deal, line),
            }
        }
        commentary
    }

    /// Takes what a line says of the dealer or the leader, and gives its other clauses. None if it
    /// says nothing of them.
    fn take_statements(
        &mut self,
        deal: &WrittenDeal,
        line: &OtherLine,
        words: &[Word],
        is_about_later_trick: bool,
    ) -> Option<Vec<String>> {
        let mut take = |words: &[Word], must_name: bool| {
            let statement = self.statement(words);
            let statement = statement.filter(|it| it.role == Role::Dealer || !is_about_later_trick);
            let statement = statement.filter(|it| !must_name || !matches!(it.who, Who::Other(_)));
            statement.is_some_and(|it| self.take_statement(deal, line, it))
        };
        let ends_clause = |word: &Word| {
            word.gap.contains([',', ';', '.', '(', '–', '—', '/', '\t']) || word.gap.contains(" - ")
        };
        let clauses: Vec<&[Word]> = (words.split_inclusive(ends_clause))
            .flat_map(|clause| split_at_and(clause))
            .collect();
        if take(words, clauses.len() > 2) {
            return Some(Vec::new());
        }
        let left: Vec<&[Word]> = clauses
            .iter()
            .copied()
            .filter(|it| !take(it, false))
            .collect();
        let text = |clause: &&[Word]| {
            joined(clause)
                .trim_end_matches([' ', ',', ';', '(', '-'])
                .to_owned()
        };
        (left.len() < clauses.len()).then(|| left.iter().map(text).collect())
    }

    /// After `Dealer:`, a name may be written just as it is before its hand.
    fn statement(&self, words: &[Word]) -> Option<Statement> {
        let stated = opening::statement(words, &self.names)?;
        let after = words
            .iter()
            .position(Word::has_colon)
            .map_or(0, |colon| colon + 1);
        let (name, _) = named(&words[after..]);
        let mut seats =
            (0..self.names.len()).filter(|&at| !name.is_empty() && self.names[at] == name);
        Some(match (&stated.who, seats.next(), seats.next()) {
            (Who::Other(_), Some(at), None) => Statement {
                who: Who::Hand(at),
                ..stated
            },
            _ => stated,
        })
    }

    /// Says whether it was understood, or refused.
    fn take_statement(
        &mut self,
        deal: &WrittenDeal,
        line: &OtherLine,
        statement: Statement,
    ) -> bool {
        let has_cards = |at: usize| deal.hands.get(at).is_some_and(|it| !it.cards.is_empty());
        let mut seats = 0..self.names.len();
        let is_alone = deal.hands_written() == 1;
        let at = match statement.who {
            Who::Hand(at) => Some(at),
            Who::Writer if is_alone => seats.find(|&at| has_cards(at)),
            Who::Writer => seats.find(|&at| {
                let name = &self.names[at];
                let is_self = matches!(&split(name)[..], [only] if only.is_in(SELF));
                is_self || !name.is_empty() && *name == line.passage.sender
            }),
            Who::Other(name) => {
                let is_last = deal.hands_written() + 1 == self.names.len() && !name.is_empty();
                let free = seats.find(|&at| is_last && !has_cards(at) && self.names[at].is_empty());
                free.inspect(|&at| self.names[at] = name)
            }
        };
        match at {
            Some(at) => self.seat(statement.role, at, &line.passage.text),
            None if statement.is_firm && !is_alone => {
                self.refuse(Problem::Dealer(excerpt(&line.passage.text)));
            }
            None => return false,
        }
        true
    }

    fn seat(&mut self, role: Role, at: usize, line: &str) {
        let seats = self.names.len();
        let dealer = match role {
            Role::Dealer => at,
            Role::Leader => (at + seats - 1) % seats,
        };
        match &self.dealer {
            // More hands than seats are refused for that.
            _ if seats > crate::cards::MAX_SEATS => {}
            Some((known, other)) if known.index() != dealer => {
                self.refuse(Problem::TwoOpenings(other.clone(), excerpt(line)));
            }
            _ => self.dealer = Some((Seat::new(dealer), excerpt(line))),
        }
    }

    fn refuse(&mut self, fault: Problem) {
        self.fault.get_or_insert(fault);
    }

    fn take_other(&mut self, deal: &WrittenDeal, line: &OtherLine) {
        let text = &line.passage.text;
        let players = Players::new(&self.names);
        let played = (line.may_be_play).then(|| play::read(&split(text), &players, deal.initials));
        match played {
            Some(Ok(Some(played))) => {
                self.script.extend(played.items, excerpt(text));
                self.unread
                    .extend(played.asides.iter().map(|it| excerpt(it)));
            }
            Some(Err(fault)) => self.refuse(fault),
            Some(Ok(None)) | None => self.take_remark(deal, line, text),
        }
    }

    fn take_remark(&mut self, deal: &WrittenDeal, line: &OtherLine, text: &str) {
        let words = split(text);
        let is_above = deal.is_above(line);
        let is_game = games::is_only_a_game(&words);
        if is_above || is_game {
            self.games.extend(games::named_in(&words));
        }
        let is_heading = words.iter().any(|it| it.is_in(HEADINGS))
            && words.iter().all(|it| it.is_in(HEADINGS) || it.is_number());
        if is_game || is_heading {
            return;
        }
        if is_above && self.title.is_empty() && self.unread.is_empty() && deal.hands_written() > 0 {
            self.title = clip_title(text);
        } else {
            self.unread.push(excerpt(text));
        }
    }
}

/// "Dava Bruno e usciva Carla" is two clauses, but "Carla è di mano" is one.
fn split_at_and<'a, 'b>(clause: &'a [Word<'b>]) -> Vec<&'a [Word<'b>]> {
    let is_and = |word: &Word| matches!(word.raw, "e" | "ed" | "and" | "i" | "a");
    let is_clause = |words: &[Word]| opening::statement(words, &[]).is_some();
    let joint = (1..clause.len().min(12)).find(|&at| {
        is_and(&clause[at]) && is_clause(&clause[..at]) && is_clause(&clause[at + 1..])
    });
    joint.map_or(vec![clause], |at| vec![&clause[..at], &clause[at + 1..]])
}

/// Without the rules, stars and empty cells around it.
fn clip_title(text: &str) -> String {
    let is_edge =
        |c: char| c.is_whitespace() || crate::typed::is_unseen(c) || "-=*_#,;:|".contains(c);
    let words: Vec<&str> = text.trim_matches(is_edge).split_whitespace().collect();
    let title: String = words
        .join(" ")
        .chars()
        .take(Annotation::MAX_TITLE)
        .collect();
    title.trim_end_matches(is_edge).to_owned()
}
