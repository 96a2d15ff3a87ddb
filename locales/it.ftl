### Italiano. See docs/languages.md.

## Games

game-tressette = Tressette
game-calabrasella = Calabrasella
game-terziglio = Terziglio
game-tressette-due = Tressette in due
game-traversone = Traversone
pitch-tressette = Il classico: in quattro, a coppie
pitch-calabrasella = In tre, uno contro due
pitch-terziglio = In tre, con l’asta
pitch-tressette-due = Testa a testa, col tallone
pitch-traversone = A perdere: vince chi fa meno punti

## Cards

suit-neapolitan-d = denari
suit-neapolitan-c = coppe
suit-neapolitan-s = spade
suit-neapolitan-b = bastoni
suit-triestine-d = denari
suit-triestine-c = coppe
suit-triestine-s = spade
suit-triestine-b = bastoni
suit-french-d = quadri
suit-french-c = cuori
suit-french-s = picche
suit-french-b = fiori
rank = { $rank ->
    [r3] tre
    [r2] due
    [rA] asso
    [rK] re
    [rQ] { $pack ->
        [french] donna
       *[neapolitan] cavallo
    }
    [rJ] fante
    [r7] sette
    [r6] sei
    [r5] cinque
   *[r4] quattro
}
of-suit-neapolitan-d = di denari
of-suit-neapolitan-c = di coppe
of-suit-neapolitan-s = di spade
of-suit-neapolitan-b = di bastoni
of-suit-triestine-d = di denari
of-suit-triestine-c = di coppe
of-suit-triestine-s = di spade
of-suit-triestine-b = di bastoni
of-suit-french-d = di quadri
of-suit-french-c = di cuori
of-suit-french-s = di picche
of-suit-french-b = di fiori
card = { $rank } { $of_suit }
the-card = { $rank ->
    [r3] il tre
    [r2] il due
    [rA] l’asso
    [rK] il re
    [rQ] { $pack ->
        [french] la donna
       *[neapolitan] il cavallo
    }
    [rJ] il fante
    [r7] il sette
    [r6] il sei
    [r5] il cinque
   *[r4] il quattro
} { $of_suit }
meld-napoletana = Napoletana a { $suit }
meld-set = { $count ->
    [3] Tre
   *[4] Quattro
} { $rank ->
    [r3] tre
    [r2] due
   *[rA] assi
}
meld-lacking = { $set }, meno { $suit }

## People

you = Tu
us = Noi
them = Loro
pair = { $first } e { $second }
player-number = Giocatore { $number }
bot-name-0 = Rosa
bot-name-1 = Ciro
bot-name-2 = Lucia
bot-name-3 = Peppe
partner = Con te
soloist = Solista
dealer = Mazziere
dealer-mark = M
level-beginner = Principiante
level-club = Da circolo
level-expert = Esperto
level-master = Maestro
level-about-beginner = Gioca semplice e ricorda poco.
level-about-club = Conta le carte e rispetta le convenzioni.
level-about-expert = Gioca d’istinto, con tantissime smazzate alle spalle.
level-about-master = Capisce che carte hai da come giochi, e calcola in anticipo.

## Words said at the table, with their meanings

word-pass = Passo
word-play = Gioco
word-chiamo = Chiamo
word-solo = Solo
word-solissimo = Solissimo
word-dividete = Dividete
word-scegliete = Scegliete
word-monte = A monte
word-busso = Busso
word-volo = Volo
word-striscio = Striscio
word-declare = Accuso
meaning-pass = Non gioco
meaning-play = Contro due
meaning-chiamo = Una carta
meaning-solo = Col monte
meaning-solissimo = Senza monte
meaning-dividete = Metà a testa
meaning-scegliete = Monte scoperto
meaning-monte = Si ridanno le carte
meaning-busso = La migliore!
meaning-volo = È l’ultima
meaning-striscio = Ne ho ancora
meaning-declare = { $points } punti
with-stake = { $meaning } · posta{ "\u00A0" }{ $stake }
sweep-cappotto = Cappotto
sweep-cappottone = Cappottone
sweep-stramazzo = Stramazzo
sweep-stramazzone = Stramazzone
sweep-about-cappotto = Tutte le prese, nessuna agli avversari
sweep-about-cappottone = Tutte le prese a un solo giocatore
sweep-about-stramazzo = Tutti gli 11 punti senza tutte le prese
sweep-about-stramazzone = Tutti gli 11 punti a un solo giocatore, senza tutte le prese
sweep-games = { $what }: chiude la partita e ne vale { $count }.
sweep-stake = { $what }: { $count } volte la posta.
sweep-charged = Uno solo ha preso tutti gli 11 punti: ne segnano 11 gli altri.

## The table

menu = Menu
your-hand = Le tue carte
trick = Le carte in tavola
last-trick = Ultima presa
notes = Parole e carte viste
pile = { $names }: { $count ->
    [0] ancora nessuna presa.
    [one] una presa.
   *[other] { $count } prese.
}
pile-points = Punti: { $points }.
note-still-held = Mostrate e ancora in mano
rename = Cambia nome
portrait = Il tuo ritratto
portrait-number = Ritratto { $number }
claim = Le ultime { $count } sono mie
undo-question = Si annullerebbe una giocata di { $name }. { $name }, sei d’accordo?
undo-allow = Sì, annulla
undo-refuse = No, carta giocata
reaction-glad-0 = Grazie, caro!
reaction-glad-1 = Vieni da papà!
reaction-glad-2 = Lo sapevo.
reaction-glad-3 = Ah! Preso!
reaction-cross-0 = Madonna mia!
reaction-cross-1 = Mannaggia!
reaction-cross-2 = Peccato.
reaction-cross-3 = Che iella.
card-order = Ordine e valori
widow = Monte
stock = Tallone
aside = Da parte
called = Chiama
drew = Pesca
cards-held = { $count ->
    [one] Una carta
   *[other] { $count } carte
}
cards-to-call = Carte da chiamare
declared-points = Accuso { $points }
note-tricks = Prese fatte: { $count }
note-gave = Ha dato in cambio
note-took = Ha preso
note-discarded = Scarti: { $count }
goal-reach = a { $target }
goal-avoid = limite { $limit }
goal-deals = smazzata { $deal } di { $deals }
signal-offer = Vuoi dire qualcosa?
go-on-about = Non dico nulla
declare-about = Dico che ho…
declare-which = Che cosa accusi?
confirm-declare = Accusa
reveal = Sono { $name }: mostra le mie carte
skip-dull = Salta le smazzate fiacche
skip-dull-count = Ridà le carte quando nessuno ha gioco. Saltate: { $count }
confirm-call = Chiamala
confirm-give = Dalla in cambio
confirm-discard = { $count ->
    [0] Non scartare
   *[other] Scarta { $count }
}
confirm-discard-of = Scarta { $count }/{ $max }
confirm-take = { $count ->
    [0] Non prendere
   *[other] Prendi { $count }
}
confirm-take-of = Prendi { $count }/{ $max }

prompt-lead = Sei di mano: gioca una carta.
prompt-follow = Tocca a te: rispondi a { $suit }.
prompt-void = Tocca a te: non hai { $suit }, gioca ciò che vuoi.
prompt-tap-again = Tocca ancora per giocare { $card }.
prompt-redeal = Con queste carte puoi mandare a monte.
prompt-no-redeal = Le tue carte non permettono di mandare a monte. Passa.
prompt-go-on = Guarda le tue carte, poi vai avanti.
prompt-bid = Giochi contro gli altri due?
prompt-raise = Resti a solissimo, o rilanci lasciando a loro il monte?
prompt-call = Scegli la carta da chiamare. Chi ce l’ha deve dartela.
prompt-give = Scegli una carta da dare in cambio a { $name }.
prompt-give-open = Scegli una carta da dare in cambio a { $name }, scoperta.
prompt-discard-any = Scarta fino a { $max } carte. Ne prenderai altrettante dal monte.
prompt-discard = { $count ->
    [one] Scegli una carta da scartare.
   *[other] Scegli { $count } carte da scartare.
}
prompt-take-any = Prendi dal monte ciò che vuoi. Ne scarterai altrettante.
prompt-take = { $count ->
    [0] Non hai scartato: il monte si mostra soltanto.
    [one] Prendi una carta dal monte.
   *[other] Prendi { $count } carte dal monte.
}
prompt-curtain = Passa il dispositivo a { $name }.
prompt-waiting = Gioca: { $name }
prompt-waiting-led = Si va a { $suit }. Gioca: { $name }
refuse-follow = Hai { $suit }: devi rispondere.
refuse-signal = { $signal ->
    [volo] { $word } si dice solo con l’ultima carta del seme.
   *[striscio] Per dire { $word } serve un’altra carta del seme.
}
refuse-count = Al massimo { $max }: prima rimettine una.
refuse-take = Non hai scartato, quindi non prendi nulla.
refuse-call = Chiama una delle carte in tavola.
refuse-widow = Scegli dal monte.
refuse-bid-first = Prima di’ se giochi o passi.
refuse-go-on-first = Prima scegli uno dei due pulsanti sul tavolo.
refuse-declaration = «{ $name }» non corrisponde alle tue carte.
refuse-wait = Ora non si può.

tell-deals = { $you ->
    [yes] Le carte le dai tu.
   *[no] { $name } dà le carte.
}
tell-plays = { $you ->
    [yes] Hai giocato
   *[no] { $name } gioca
} { $card }.
tell-says = { $name }: «{ $word }» ({ $meaning }).
tell-takes-trick = { $you ->
    [yes] La presa è tua.
   *[no] Prende { $name }.
}
tell-led = { $you ->
    [yes] Hai aperto tu.
   *[no] Ha aperto { $name }.
}
tell-took-trick = { $you ->
    [yes] Hai preso tu.
   *[no] Ha preso { $name }.
}
tell-declares = { $you ->
    [yes] Hai accusato
   *[no] { $name } accusa
} { $points } punti: { $melds }.
tell-missed = { $you ->
    [yes] Non hai accusato
   *[no] { $name } non ha accusato
} { $points } punti: { $melds }.
tell-opens = { $you ->
    [yes] Hai { $card }: esci tu.
   *[no] { $name } ha { $card } ed esce.
}
tell-calls = { $you ->
    [yes] Hai chiamato
   *[no] { $name } chiama
} { $card }.
tell-hands-over = { $you ->
    [yes] Ce l’hai tu, e la cedi.
   *[no] La cede { $name }.
}
tell-in-widow = È nel monte.
tell-gives = { $you ->
    [yes] Hai dato in cambio
   *[no] { $name } dà in cambio
} { $card }.
tell-gives-hidden = { $you ->
    [yes] Hai dato in cambio
   *[no] { $name } dà in cambio
} una carta.
tell-discards = { $count ->
    [0] { $you ->
        [yes] Non hai scartato
       *[no] { $name } non scarta
    } nulla.
   *[other] { $you ->
        [yes] Hai scartato
       *[no] { $name } scarta
    } { $count ->
        [one] una carta
       *[other] { $count } carte
    }.
}
tell-takes = { $you ->
    [yes] Hai preso
   *[no] { $name } prende
}: { $cards }.
tell-takes-none = { $you ->
    [yes] Non hai preso
   *[no] { $name } non prende
} nulla.
tell-draws = { $you ->
    [yes] Hai pescato
   *[no] { $name } pesca
} { $card }.
tell-widow = Il monte: { $cards }.
tell-thrown-in = Passano tutti.

## Results

result = Risultato
score = Punteggio
score-sheet = Segnapunti
series = Serie
total = Totale
deal-number = Smazzata { $number }
games-won = Partite vinte
owes-stake = { $you ->
    [yes] { $count ->
        [0] Offri tu
       *[other] Offrite tu e { $names }
    }
   *[no] { $count ->
        [one] Offre { $names }
       *[other] Offrono { $names }
    }
}{ $times ->
    [one] { "" }
   *[other] , { $times } volte
}: { $stake }
game-won = { $you ->
    [yes] { $count ->
        [0] Hai vinto la partita!
       *[other] Vincete tu e { $names }!
    }
   *[no] { $count ->
        [one] Vince { $names }
       *[other] Vincono { $names }
    }
}
soloist-wins = { $you ->
    [yes] Hai battuto gli altri due
   *[no] { $name } ha battuto gli altri due
}
soloist-loses = { $you ->
    [yes] Gli altri due ti hanno battuto
   *[no] Gli altri due hanno battuto { $name }
}
you-are-charged = { $count ->
    [0] Non hai preso punti
    [one] Hai preso un punto
   *[other] Hai preso { $count } punti
}
called-out = Chiamata fuori: i punti per vincere c’erano già prima dell’ultima presa.
tied = Pari al traguardo: decide un’altra smazzata.
took-aces = { $count ->
    [one] 1 asso
   *[other] { $count } assi
}
took-figures = { $count ->
    [one] 1 figura
   *[other] { $count } figure
}
took-last-trick = l’ultima presa
took-nothing = solo scartine
sum-each = { $points } a carta
sum-aces = Assi
sum-figures = Figure, 3 e 2
sum-last-trick = Ultima presa
sum-points = Punti
sum-declared = Accusi
sum-deal = Questa smazzata
sum-payment = Pagamento
counting-tressette = I compagni sommano i terzi; quelli che avanzano si perdono.
counting-calabrasella = Ogni difensore paga al solista la differenza di punti, o la riceve.
counting-terziglio = I terzi che avanzano si perdono. Al solista servono 6 punti.
counting-tressette-due = I terzi che avanzano si perdono.
counting-traversone = I terzi che avanzano si perdono, ma chi fa l’ultima presa segna ciò che manca a 11.
all-hands = Le carte di tutti
seed = Codice { $seed }, mescolata { $shuffle }. Lo stesso codice dà sempre le stesse carte.
copy-deal = Copia la smazzata
copied = Copiata
not-copied = Il browser non permette di copiare
next-deal = Prossima smazzata
rematch = Un’altra partita

## Home

home = Inizio
tagline = Il re dei giochi d’osteria, e la sua famiglia
promise = Gratis, senza rete e senza pubblicità. I bot non vedono mai le tue carte.
resume = Riprendi
resume-game = Riprendi: { $game }
new-game = Nuova partita
options-for = Opzioni per { $game }
unfinished = C’è una partita in corso
replace-question = Hai una partita a { $game } in corso ({ $score }). Se ne inizi una nuova, la ritrovi nell’Archivio.
replace = Inizia una nuova partita
install = Installa
install-ios = Per installare: tocca Condividi, poi Aggiungi alla schermata Home. Le partite restano in Safari: prima esportale, dalle Impostazioni.
offline-ready = ✓ Pronto per giocare senza rete
improve = Migliora
improve-pitch = Lezioni, problemi, regole
rules-pitch = Tutti e cinque i giochi
statistics-pitch = Come giochi
data-pitch = Esporta e importa le partite
close = Chiudi

## Setting a table

company = Giocatori
level = Livello dei bot
partner-level = Livello del compagno
seats = Giocate su questo dispositivo
seats-about = I posti sono in ordine di gioco. Mentre vi passate il dispositivo, le carte restano coperte.
seat-number = Posto { $number }
human = Persona
bot = Bot
name = Nome
partner-of = In coppia: { $name }
house-rules = Regole del tavolo
stake = Posta tra amici
stake-example = un caffè
stake-about = Che cosa ci si gioca a ogni partita. Il segnapunti dice chi offre, e quante volte. Mai soldi.
keep-series = Continua la serie
tally = { $first } a { $second }
keep-series-about = Siete { $tally }.
deal-cards = Dai le carte
preset = Tradizione
preset-custom = Le tue regole.
preset-classic = Classico
preset-roman = Romano
preset-tournament = Torneo
preset-treseta = Trešeta
preset-about-classic = A 21, con accusi, segnali e cappotti.
preset-about-roman = A 41, accusi dopo la prima presa, senza cappotti.
preset-about-tournament = A 31, senza accusi né cappotti.
preset-about-treseta = Come in Istria e Dalmazia: in senso orario, a 41, senza cappotti.
choice-on = Sì
choice-off = No
choice-before-play = Subito
choice-after-first-trick = Dopo la prima presa
choice-also-drawn = Anche pescati
choice-anticlockwise = Antiorario
choice-clockwise = Orario
choice-doubling = 1·2·4·8·16
choice-gentle = 1·2·3·6·12
choice-first-card = Alla prima carta
choice-automatic = In automatico
choice-by-hand = A voce
choice-free = Si può mentire
choice-lot = A sorte
choice-four-of-coins = Quattro di denari
choice-new-set = Vale 4
choice-adds-one = Aggiunge 1
setting-target = Punti per vincere
setting-limit = Limite
setting-length = Smazzate
setting-players = Giocatori
setting-declarations = Accusi
setting-signals = Segnali
setting-sweeps = Cappotti
setting-direction = Senso di gioco
setting-redeal = A monte
setting-calling_out = Chiamarsi fuori
setting-packets = Carte per volta
setting-call_three = Chiamata del tre
setting-stakes = Poste
setting-claims = Come si accusa
setting-opening = Chi esce per primo
setting-fourth_card = La quarta carta
about-target = Si gioca a { $target } punti.
about-limit = La partita finisce quando qualcuno arriva a { $limit }.
about-length = Una partita dura { $length } smazzate giocate; quelle a monte non contano.
about-players = { $players ->
    [3] Tredici carte a testa, tolto il quattro di bastoni.
   *[4] Dieci carte a testa.
}
about-declarations = { $declarations ->
    [first-card] Ognuno accusa giocando la prima carta: chi esce non ha ancora sentito nessuno.
    [off] Contano solo le carte prese.
    [after-first-trick] Si accusa dopo la prima presa; vale anche la carta già giocata.
    [also-drawn] Si accusa all’inizio, e ogni volta che una carta pescata completa un accuso.
   *[before-play] Le combinazioni di 3, 2 e assi si accusano prima di giocare.
}
about-signals = { $signals ->
    [free] Chi è di mano può dire busso, volo o striscio, anche mentendo.
    [off] Durante il gioco non si parla.
   *[on] Chi è di mano può dire busso, volo o striscio.
}
about-sweeps = { $sweeps ->
    [off] Fare tutti gli 11 punti vale solo 11.
   *[on] Chi fa tutti gli 11 punti vince subito, e la vittoria vale più partite.
}
about-direction = { $direction ->
    [clockwise] Si gira verso sinistra.
   *[anticlockwise] Si gira verso destra.
}
about-redeal = { $redeal ->
    [off] Si gioca anche con le carte peggiori.
   *[on] Chi ha meno di un punto in mano può far ridare le carte allo stesso mazziere.
}
about-calling_out = { $calling_out ->
    [off] Ogni smazzata si gioca fino all’ultima presa.
   *[on] Vince subito chi arriva ai punti della partita contando anche gli accusi e i punti interi già presi.
}
about-packets = Le carte si danno { $packets } per volta.
about-call_three = { $call_three ->
    [off] Il solista può contare solo sul monte.
   *[on] Il solista chiama prima un 3 che gli manca (un 2 se li ha tutti, e così via) e dà una carta in cambio.
}
about-stakes = { $stakes ->
    [gentle] Chiamo 1, solo 2, solissimo 3, dividete 6, scegliete 12.
   *[doubling] Chiamo 1, solo 2, solissimo 4, dividete 8, scegliete 16.
}
about-claims = { $claims ->
    [by-hand] Ognuno dice i propri accusi. Quello dimenticato non si mostra e non vale.
   *[automatic] Il tavolo accusa per te.
}
about-opening = { $opening ->
    [four-of-coins] Nella prima smazzata esce chi ha il quattro di denari (quadri), con la carta che vuole.
   *[lot] Il primo mazziere si tira a sorte.
}
about-fourth_card = { $fourth_card ->
    [adds-one] Se valgono le carte pescate, il quarto asso, due o tre aggiunge 1 ai tre già accusati: 4 in tutto.
   *[new-set] Se valgono le carte pescate, il quarto asso, due o tre fa un nuovo accuso da 4.
}
more-rules = Altre regole
usual-rules = Le regole consuete
our-rules = Le regole del nostro tavolo
keep-rules = Salva o invia queste regole
rules-name = Un nome per queste regole
rules-name-example = Bar Sport
save-rules = Salva
replace-rules = Sostituisci
delete-rules = Elimina
restore-rules = Ripristina
rules-saved = Regole salvate come «{ $name }». Basta un tocco nella schermata iniziale per giocare.
rules-deleted = Regole «{ $name }» eliminate.
rules-unnamed = Prima dai un nome alle regole.
rules-too-many = C’è posto per { $most } regolamenti. Prima eliminane uno.

## With real cards: the score pad and the club’s evening

real-cards = Con le carte vere
real-cards-pitch = Segnapunti, smazzata di ieri, serata al circolo
real-cards-analyse = La smazzata di ieri sera
real-cards-analyse-pitch = Inserisci le carte e chiudi la discussione
sheets-past = I tuoi segnapunti e le serate
sheet-open = Apri
sheet-save = Salva
sheet-delete = Elimina
sheet-delete-question = Tutto ciò che è segnato qui sarà eliminato da questo dispositivo, per sempre.
sheet-missing = Questo segnapunti o questa serata non è su questo dispositivo.
sheet-full = Non è stato salvato: questo foglio è pieno. Iniziane uno nuovo.
pad = Segnapunti
pad-of = Segnapunti, { $game }
pad-pitch = Voi giocate, ai conti ci pensa lui. Scegli il gioco:
pad-seats = I posti sono in ordine di gioco.
pad-partners = 1 e 3 giocano contro 2 e 4.
pad-first-dealer = Chi dà le carte per primo
pad-four-of-coins = Nella prima smazzata scegli chi precede chi ha il 4 di denari.
pad-next-dealer = A chi tocca dare le carte
pad-start = Inizia a segnare
pad-setup = Giocatori e regole
pad-rules-now = Le regole valgono dall’inizio di questa partita.
pad-seats-fixed = Per cambiare il numero di giocatori serve un nuovo segnapunti.
pad-points = Punti di carte: { $name }
pad-bid = Gioco dichiarato
pad-sweep = Come sono stati fatti gli 11 punti?
pad-declare-nothing = Nessun accuso
pad-declared = accusi { $points }
pad-called-out = Chiamata fuori
pad-called-out-about = La smazzata si è fermata prima. Segna i punti interi fatti da ciascuna coppia.
pad-not-out = Così non basta per vincere la partita.
pad-thrown-in = Tutti passano
pad-add = Segna la smazzata
pad-count = Conta le carte
pad-count-pile = Le prese di
pad-count-cards = Tocca le carte prese: { $name }
pad-count-about = Le scartine non contano. Il resto va a: { $name }.
pad-count-aside = Le quattro carte messe da parte vanno con l’ultima presa.
pad-count-use = Usa questo conto
pad-game = Partita { $number }
pad-correct-about = Tocca una smazzata per correggerla.
pad-strike = Cancella questa smazzata
pad-after-the-end = a partita già finita, quindi non conta
pad-no-winner = Nessuno ha vinto questa partita, quindi non conta per la serie.
pad-add-missing = Aggiungi una smazzata mancante
pad-copy = Copia il testo
pad-send = Invia il testo
pad-picture = Salva l’immagine
pad-share-about = L’ultima partita, la serie e chi offre.
evening = Serata al circolo
evening-pitch = Tavoli, risultati e classifica, da 4 a 64 giocatori
evening-size = Giocatori: { $players } · Turni: { $rounds }
evening-format = Coppie
evening-changing = A rotazione
evening-pairs = Fisse
evening-changing-about = Un compagno diverso a ogni turno. La classifica è individuale.
evening-pairs-about = I compagni restano insieme, e a ogni turno incontrano un’altra coppia.
evening-names = Nomi
evening-names-about = Scrivili o incollali, uno per riga.
evening-pair-names-about = Una coppia per riga, come “Anna e Bruno”, oppure nomi singoli, abbinati in ordine.
evening-title = Titolo, se vuoi
evening-count = Giocatori: { $count }
evening-start = Inizia la serata
evening-pair = Coppia
evening-partner = Nome del compagno
evening-tables = Tavoli
evening-table = Tavolo { $number }
evening-round = Turno { $number }
evening-which-round = Mostra il turno
evening-draw = Sorteggia il turno { $number }
evening-withdraw = Annulla questo sorteggio
evening-resting = A riposo: { $names }
evening-here = Giocatori presenti: { $count }
evening-awaited = Risultati mancanti: { $count }
evening-too-few = Per un turno servono almeno quattro giocatori presenti.
evening-bad-points = “{ $typed }” non è un numero intero da 0 a { $most }.
evening-print = Stampa
evening-csv = Salva per il foglio di calcolo
evening-finish = Chiudi la serata
evening-reopen = Riapri la serata
evening-closed = La serata è chiusa. Si può riaprire sotto la classifica.
evening-late = Chi arriva tardi
evening-add = Aggiungi alla serata
evening-people-about = Disattiva chi va via. I suoi risultati restano, e i prossimi sorteggi lo saltano.
evening-is-here = Presente
evening-has-left = Assente
evening-no-room = Assente, e la serata è al completo
evening-rename = Correggi il nome: { $name }
names-too-long = L’elenco supera i { $most } caratteri.
names-too-few = Servono almeno { $least } giocatori. L’elenco ne ha { $count }.
names-too-many = Così i giocatori sono { $count }, e il massimo è { $most }.
names-twice = “{ $name }” compare due volte. Aggiungi il cognome o un’iniziale.
names-unpaired = “{ $name }” non ha un compagno. Aggiungilo, o scegli le coppie a rotazione.
names-unnamed = Manca un nome.
standings = Classifica
standings-about = Punti in classifica (Pt): 2 per ogni vittoria (V), 1 per un pareggio o un turno di riposo. A parità decide la differenza punti (+/−), poi i punti fatti (PF); oltre, si è a pari merito. G sono le partite giocate.
standings-place = Posizione
standings-score = Punti in classifica
standings-score-short = Pt
standings-played = Giocate
standings-played-short = G
standings-won = Vinte
standings-won-short = V
standings-drawn = Pareggiate
standings-lost = Perse
standings-rested = Riposi
standings-for = Punti fatti
standings-for-short = PF
standings-against = Punti subiti
standings-difference = Differenza
# What spreadsheets expect between cells where this language is spoken.
csv-separator = ;

## Settings

settings = Impostazioni
settings-play = Gioco
settings-look = Aspetto e lingua
language = Lingua
pace = Velocità
pace-about = Velocità del gioco. Con «Immediata» non ci sono pause.
pace-slow = Lenta
pace-normal = Normale
pace-fast = Rapida
pace-instant = Immediata
sound = Suoni
sound-about = Le carte sul panno e la bussata sul tavolo.
one-tap = Gioca con un tocco
one-tap-about = Altrimenti un tocco alza la carta; per giocarla si tocca ancora o si trascina.
auto-play = Carta obbligata da sola
auto-play-about = Quando puoi giocare una sola carta, parte da sé.
buzz = Vibra al tuo turno
buzz-about = Sui telefoni che lo permettono.
reactions = Reazioni dei bot
reactions-about = Una parola o una smorfia quando cade un asso. Non rivela nulla.
high-to-right = Carta più forte a destra
high-to-right-about = L’ordine dentro ogni seme della tua mano.
aids = Aiuti
aids-about = Una partita giocata con un aiuto è segnata «con aiuti». Tra amici non ci sono.
show-points = Punti presi
show-points-about = Ogni mazzetto mostra i suoi punti.
cards-gone = Carte uscite
cards-gone-about = Tocca un mazzetto per vedere le carte già giocate.
skip-dull-about = Nei giochi in tre, ridà le carte quando nessuno ha gioco. Il criterio è lo stesso per tutti, anche per te.
pack = Carte
pack-neapolitan = Napoletane
pack-french = Francesi
pack-piacentine = Piacentine
pack-triestine = Triestine
pack-about-neapolitan = Napoli e tutto il Sud
pack-about-piacentine = Emilia, Marche, Umbria e Roma
pack-about-triestine = Trieste, Istria e Dalmazia
pack-about-french = Milano, Genova, Piemonte e ovunque
indices = Indici nell’angolo
indices-about = Valore e seme nell’angolo delle carte regionali.
theme = Tema
theme-system = Automatico
theme-light = Chiaro
theme-dark = Scuro

## Notices and bad links

notices = Avvisi
update = Aggiorna
reload = Ricarica
notice-not-saving = Questo browser non permette di salvare. Puoi giocare, ma ricaricando perderai le ultime giocate.
notice-no-history = Qui le smazzate finite non si possono aggiungere all’archivio.
notice-damaged-save = Un salvataggio danneggiato era illeggibile ed è stato messo da parte.
notice-newer-save = Un salvataggio di una versione più recente è stato messo da parte. Aggiorna per leggerlo.
notice-bots-weakened = Un bot non è riuscito a giocare al suo livello: al suo posto ha giocato uno più debole.
notice-bots-unavailable = I bot non rispondono. La partita è salvata.
notice-update-ready = È pronta una nuova versione. La partita resta com’è.
not-found = Questa pagina non esiste
game-missing = Questa partita non è salvata su questo dispositivo.
bad-link = Questo link non avvia una partita
link-harmless = Le partite salvate sono intatte.
link-too-long = È troppo lungo.
link-game = Nessun gioco si chiama «{ $value }». I giochi sono { $known }.
link-seed = Il codice (seed) dev’essere un numero intero da 0 a 18446744073709551615, non «{ $value }».
link-value = «{ $key }» non può essere «{ $value }». I valori sono { $known }.
link-repeated = Dà a «{ $key }» due valori diversi.
link-option = { $game } non ha l’opzione «{ $key }». Le opzioni sono { $known }.

## Rules. Each line is a paragraph, and underscores stress a word.

rules = Regole
rules-cards-heading = Le carte, dalla più forte
rules-cards =
    La prima cosa da imparare è l’ordine: il 3 e il 2 battono l’asso.
    { $game ->
        [calabrasella] Sotto ogni carta c’è il suo valore in punti. L’ultima presa ne vale altri 3: in tutto 35 punti a smazzata.
       *[other] Sotto ogni carta c’è il suo valore in punti. L’ultima presa ne vale un altro: in tutto 11 punti e due terzi a smazzata.
    }
    { $pack ->
        [french] Tra le figure, K è il re, Q la donna e J il fante.
        [triestine] L’asso porta il numero 1, il fante l’11, il cavallo il 12 e il re il 13.
       *[neapolitan] Tra le figure, R è il re, C il cavallo e F il fante.
    }
rules-tricks-heading = Le prese
rules-tricks =
    Chi è di mano gioca una carta qualsiasi e gli altri ne aggiungono una a testa. Chi ha quel seme deve rispondere, ma non è obbligato a prendere.
    Non c’è briscola. Prende la carta più forte del seme di uscita, e chi l’ha giocata torna di mano.
rules-declarations =
    Tre tre, tre due o tre assi valgono 3 punti; tutti e quattro ne valgono 4. La _napoletana_, cioè 3, 2 e asso dello stesso seme, vale 3.
    Una carta può servire per due accusi. { $claims ->
        [by-hand] Quando tocca a te, di’ i tuoi accusi e le carte si mostrano a tutti. Nessuno ti ricorda che cosa hai: quello che dimentichi non vale.
       *[automatic] Il tavolo accusa per te, e mostra le carte a tutti.
    }
rules-signals =
    Quando sei di mano puoi dire una parola, che tutti sentono.
    _Busso_ chiede al compagno di giocare la sua carta migliore e di tornare nel seme. _Volo_ dice che è la tua ultima carta del seme, _striscio_ che ne hai ancora. { $signals ->
        [free] A questo tavolo si può mentire, ma i bot dicono sempre la verità.
       *[on] Su volo e striscio non si può mentire.
    }
rules-sweeps =
    Chi fa tutti gli 11 punti vince subito, e la vittoria vale di più nella serie.
    _Cappotto_, tutte le prese: 2 partite. _Cappottone_, tutte le prese di un solo giocatore: 6 partite.
    _Stramazzo_, 11 punti anche se gli altri hanno fatto una presa: 3 partite. _Stramazzone_, lo stesso con le prese di un solo giocatore: 8 partite.
rules-reach = Si conta dopo ogni smazzata. Vince chi arriva a { $target }; se ci arrivano entrambi vince chi ha di più, e alla pari si gioca ancora.
rules-avoid = La partita finisce quando qualcuno arriva a { $limit }, e vince chi ha meno punti. In caso di parità, si continua.
rules-deals = Dopo { $deals } smazzate giocate vince chi ha più punti. Alla pari si vince insieme.
rules-this-table = A questo tavolo
rules-advice-heading = Consigli
rules-deal-tressette =
    Si gioca in quattro, a coppie, con i compagni uno di fronte all’altro. Lo scopo è prendere assi, 3, 2 e figure, e fare l’ultima presa.
    Ognuno riceve dieci carte, cinque per volta. È di mano chi segue il mazziere, e darà le carte la volta dopo.
rules-score-tressette = I compagni uniscono le prese, contano i terzi e perdono quelli che non fanno un punto intero. Così le due coppie si dividono sempre 11 punti{ $declarations ->
    [off] .
   *[on] , a cui aggiungono gli accusi.
}
rules-advice-tressette =
    Esci nel tuo seme più lungo. Uscire di 2 dice al compagno che hai il 3, o l’asso lungo; uscire di 3 chiede il 2 o l’asso.
    Se prende di sicuro il compagno, caricala con un asso o una figura. Se prendono gli altri, dai una scartina.
    Il primo scarto indica il seme che non vuoi. Tieni il 2 accompagnato, e conserva qualcosa per l’ultima presa.
rules-deal-calabrasella =
    Si gioca in tre, e a ogni smazzata uno sfida gli altri due. Ognuno riceve dodici carte; le ultime quattro restano coperte: è il _monte_.
    A partire da chi segue il mazziere si dice _passo_ o _gioco_. Il primo che dice gioco è il solista. Se passano tutti, dà le carte il giocatore dopo.
    { $call_three ->
        [on] Il solista chiama per prima cosa un 3 che gli manca. Chi ce l’ha lo cede e riceve una carta coperta; se è nel monte, non si scambia nulla.
       *[off] { "" }
    }
    Il solista scarta fino a quattro carte _prima_ di vedere il monte, poi lo scopre e ne prende altrettante. Le quattro carte rimaste vanno a chi fa l’ultima presa.
    È di mano chi segue il mazziere, chiunque sia il solista.
rules-score-calabrasella = L’asso vale 3 punti, come l’ultima presa; ogni 3, 2 e figura ne vale 1. In tutto sono 35. Il solista incassa da ogni difensore la differenza tra le due parti, o la paga a ciascuno: con 20 a 15 ne vince 5 da ognuno.
rules-advice-calabrasella =
    Uno contro due è dura. Gioca solo con parecchi 3 e 2 e un seme lungo.
    L’ultima presa porta con sé le quattro carte da parte, e spesso decide. In difesa, carica di assi le prese del compagno.
rules-deal-terziglio =
    Si gioca in tre, e a ogni smazzata uno sfida gli altri due. Ognuno riceve dodici carte; le ultime quattro restano coperte: è il _monte_.
    A partire da chi segue il mazziere si parla una volta sola, per passare o per salire. Dal più basso al più alto, i giochi sono _chiamo_, _solo_ e _solissimo_: chi dice il più alto è il solista. Se passano tutti, dà le carte il giocatore dopo.
    _Chiamo_: chiami una carta che ti manca, e chi ce l’ha te la dà. Mostri il monte e lo prendi, dai in cambio una carta scoperta e ne scarti quattro. Se la carta era nel monte, non si chiama di nuovo.
    _Solo_: prendi il monte senza mostrarlo e scarti quattro carte.
    _Solissimo_: giochi con le carte che hai, e il monte non lo vede nessuno. Prima che si cominci puoi alzare la posta lasciando il monte ai difensori, in due modi.
    _Dividete_: ogni difensore prende due carte del monte, senza mostrarle, e ne scarta due.
    _Scegliete_, il più alto di tutti: il monte si scopre. Il difensore dopo di te prende le carte che vuole e l’altro le rimanenti; ognuno ne scarta quante ne ha prese.
    Nel solissimo, anche rilanciato, è di mano il solista; negli altri casi chi segue il mazziere. Le quattro carte rimaste vanno a chi fa l’ultima presa.
rules-score-terziglio =
    I terzi che non fanno un punto intero si perdono. Con 6 punti su 11 il solista incassa la posta da ogni difensore; con meno, la paga a ciascuno.
    Fare tutte le prese raddoppia la posta, e fare 11 punti senza tutte le prese la triplica, sia per il solista sia per i difensori.
rules-advice-terziglio =
    Chiama il 3 che chiude il tuo seme più lungo, e scarta in modo da restare piombo nel più debole.
    Un asso tra gli scarti è tuo solo se fai l’ultima presa.
rules-deal-tressette-due =
    Si gioca in due, con dieci carte a testa. Le altre venti sono il _tallone_. È di mano l’avversario del mazziere.
    Dopo ogni presa pesca prima chi ha preso e poi l’altro, e ognuno mostra la carta. Si deve rispondere dalla prima presa alla ventesima.
rules-score-tressette-due = Ognuno conta i terzi e perde quelli che non fanno un punto intero, così i due si dividono 11 punti{ $declarations ->
    [off] .
   [also-drawn] , a cui aggiungono gli accusi. Valgono anche quelli completati pescando, ognuno una volta sola: tre assi fanno 3 punti, e se peschi il quarto mentre li hai ancora in mano { $fourth_card ->
        [adds-one] ne fai uno in più, 4 in tutto.
       *[new-set] ne fai altri 4.
    }
   *[before-play] , a cui aggiungono gli accusi. Si accusa solo con le prime dieci carte: il quarto asso pescato dopo non aggiunge nulla.
}
rules-advice-tressette-due =
    Ricorda che cosa pesca l’avversario. Finito il tallone, puoi conoscere ogni carta.
    Non uscire d’asso se il 3 o il 2 sono ancora in giro.
rules-deal-traversone =
    È il Tressette alla rovescia: ognuno gioca per sé e cerca di _non_ fare punti.
    { $players ->
        [3] Si toglie il quattro di bastoni, e i tre ricevono tredici carte a testa.
       *[4] I quattro ricevono dieci carte a testa.
    } È di mano chi segue il mazziere.
rules-score-traversone =
    Tutti tralasciano i terzi che non fanno un punto intero, tranne chi fa l’ultima presa, che segna ciò che manca a 11.
    Chi però li prende tutti e 11 non segna nulla, e ne segnano 11 tutti gli altri.
rules-advice-traversone =
    Gioca presto i 3 e i 2, finché le prese costano poco, e tieni le carte basse per la fine.
    Se resti piombo in un seme, potrai scaricare gli assi sulle prese degli altri.

## Glossary: a term, a colon, and its meaning

glossary = Glossario
glossary-heading = Le parole del tavolo
glossary-trick = Presa: Una carta per giocatore; la vince la più forte del seme di uscita.
glossary-deal = Smazzata: Tutte le prese giocate con una distribuzione.
glossary-game = Partita: Le smazzate che si giocano per arrivare a un punteggio, o un numero fisso di smazzate.
glossary-series = Serie: Il conto delle partite vinte a un tavolo.
glossary-dealer = Mazziere: Chi dà le carte. Chi lo segue parla e gioca per primo.
glossary-third = Terzo: L’unità del conto. Tre fanno un punto, e una smazzata ne ha 35. A Calabrasella ognuno vale un punto intero.
glossary-pezzi = Pezzi: Le carte più forti di un seme, cioè il 3, il 2 e l’asso.
glossary-figure = Figura: Re, cavallo o fante. Vale un terzo di un asso, e nel conto sono figure anche il 3 e il 2.
glossary-blank = Scartina: Un 7, 6, 5 o 4, che non vale nulla.
glossary-liscio = Liscio: Una scartina. «Andare liscio» è giocarne una, e a molti tavoli si dice «liscio» per striscio.
glossary-follow = Rispondere: Giocare il seme di uscita, com’è d’obbligo quando si può.
glossary-piombo = Piombo: È piombo in un seme chi non ne ha più carte.
glossary-declaration = Accuso: I punti per una napoletana, o per tre o quattro pezzi uguali.
glossary-buongioco = Buongioco: Un accuso, soprattutto quello di tre o quattro pezzi uguali.
glossary-napoletana = Napoletana: Il 3, il 2 e l’asso dello stesso seme.
glossary-busso = Busso: Gioca la tua carta migliore e torna nel seme.
glossary-volo = Volo: È la mia ultima carta del seme.
glossary-striscio = Striscio: Ho altre carte di questo seme.
glossary-cappotto = Cappotto: Fare tutte le prese. Se le fa uno solo, è cappottone.
glossary-stramazzo = Stramazzo: Fare tutti gli 11 punti senza tutte le prese. Se li fa uno solo, è stramazzone.
glossary-widow = Monte: Le quattro carte che restano coperte nei giochi in tre.
glossary-redeal = A monte: Buttare le carte e ridarle.
glossary-soloist = Solista: Chi gioca contro gli altri due.
glossary-stock = Tallone: Il mazzo da cui si pesca nel Tressette in due.
glossary-suits = Denari, coppe, spade, bastoni: I quattro semi; nel mazzo francese quadri, cuori, picche e fiori.
glossary-courts = Re, cavallo, fante: Nell’angolo R, C e F. Il re ha la corona, il cavallo ha il suo cavaliere, il fante sta in piedi.

## Export and import

data = I tuoi dati
data-transfer = Fai una copia
data-about = Partite, archivio e impostazioni sono salvati solo in questo browser. Esportali in un file per tenerne una copia o per passare a un altro dispositivo.
data-export = Esporta tutto
data-import = Importa un file
data-import-about = L’importazione aggiunge a ciò che c’è già e non sostituisce mai una partita in corso con un’altra. Accetta anche una singola smazzata.
data-set-aside = Alcuni dati salvati qui non si possono leggere. Sono conservati e inclusi in ogni esportazione.
data-working = Un momento…
data-exported = Esportato come { $name }.
data-to-share = Il file è pronto, ma non ancora salvato.
data-share = Salvalo o invialo
data-exported-partly = L’archivio non si può leggere: il file contiene solo le partite in corso e le impostazioni.
data-imported = { $added ->
        [one] 1 partita importata
       *[other] { $added } partite importate
    }. Già presenti: { $known }.
data-unchanged = Non è stato importato nulla.
data-refused = La memoria del browser è piena o disattivata.
file-unreadable = Non è stato possibile aprire il file.
file-too-large = Il file supera i { $megabytes } MB.
file-part-too-large = Una partita del file, o le sue impostazioni, superano { $megabytes } MB.
file-too-deep = Il file ha più di { $depth } livelli annidati.
file-empty = Il file è vuoto.
file-not-text = Il file non è un testo in UTF-8 o UTF-16.
file-foreign = Il file non è un’esportazione, una partita salvata o una smazzata.
file-newer = Il file viene da una versione più recente. Aggiorna l’app e riprova.
file-damaged = Il file è danneggiato: { $cause }.

## The coach

coach = Allenatore
back = Indietro
cancel = Interrompi
loading = Un momento…
thinking = Il Maestro ci pensa…
coach-failed = L’allenatore non ha risposto. Riprova.
decimal = { $whole },{ $tenths }
points-little = meno di mezzo punto
points-half = circa mezzo punto
points-about = circa { $count ->
    [one] un punto
   *[other] { $count } punti
}
count-of = { $count } su { $all }
assisted = con aiuti
link-cards = Le sue carte non fanno una smazzata intera. Forse ne manca un pezzo.
hint = Consiglio
show-me = Fammi vedere
lines-about = Una possibile distribuzione delle carte che non vedi, giocata due volte. Sono carte immaginate, non quelle vere.
line-ends = { $scale ->
    [paid] Pagamento finale: { $points }
    [charged] Punti a carico alla fine: { $points }
   *[taken] Punti alla fine: { $points }
}
perche = Perché?
perche-answer = Da ciò che vedeva { $name }: «{ $advice }»
perche-none = Da ciò che vedeva { $name }, il maestro non trova nulla che renda questa scelta migliore delle altre.
undo = Ritira la giocata
do-play = Gioca { $card }.
do-signal = Di’ «{ $word }» e gioca { $card }.
do-say = Di’ «{ $word }».
do-declare = Accusa: { $melds }.
do-not-declare = Vai avanti: non hai nulla da accusare.
do-call = Chiama { $card }.
do-give = Dai in cambio { $card }.
do-discard = { $count ->
    [0] Non scartare nulla.
   *[other] Scarta: { $cards }.
}
do-take = { $count ->
    [0] Non prendere nulla.
   *[other] Prendi: { $cards }.
}
expect = { $outlook ->
    [even] Dovresti andare più o meno in pari.
    [wins] Dovresti vincere { $points }.
    [pays] Rischi di perdere { $points }.
    [nothing] Difficile che arrivi anche un solo punto.
    [charged] Rischi di prendere { $points }.
    [pair] Dovreste fare { $points }.
   *[alone] Dovresti fare { $points }.
}

reason-only-card = È l’unica carta che puoi giocare.
reason-equal-cards = Una carta vale l’altra.
reason-rest-are-yours = Nessuno batte le tue carte: le prese che restano sono tue.
reason-return-knock = Il compagno ha bussato a { $suit }: torna nel seme.
reason-knock = Così chiedi al compagno { $card }.
reason-cash-master = Nessun avversario può superarti.
reason-return-suit = Il compagno ha aperto a { $suit }: torna nel seme.
reason-drive-out = Fai cadere { $card }: è l’unica carta sopra la tua migliore.
reason-long-suit = È il tuo seme più lungo: ne hai { $count }.
reason-answer-knock = Il compagno ha bussato a { $suit }: gioca la più alta.
reason-take-with-ace = Qui il tuo asso prende: mettilo al sicuro.
reason-feed-partner = Prende di sicuro il compagno: carica.
reason-leave-to-partner = Prende di sicuro il compagno: non superarlo.
reason-capture-ace = C’è un asso in tavola, e nessun avversario può superarti.
reason-win-cheaply = È la carta più bassa che ti assicura la presa.
reason-take-trick = Ti assicuri una presa che porta punti.
reason-keep-for-last-trick = Tieni { $card } per l’ultima presa.
reason-blank-on-lost-trick = La presa è persa: dai una scartina.
reason-save-ace = La presa è persa: meglio dare una figura che l’asso.
reason-refuse-suit = Il primo scarto dice al compagno di non uscire a { $suit }.
reason-lead-low = Qualcuno deve rispondere, e dovrà superarti.
reason-unload = Prende un altro: scaricagli i punti.
reason-duck = Con una più alta rischi di prendere: stai sotto.
reason-shed-high = Qui non può prendere: liberati di una carta alta.
reason-take-empty-trick = Gli altri non hanno messo punti: spendi qui la tua carta più alta.
reason-empty-suit = Così resti piombo a { $suit }.
reason-poor-hand = { $count ->
    [0] Le tue carte non valgono nulla.
    [one] Le tue carte valgono solo un terzo.
   *[other] Le tue carte valgono solo { $count } terzi.
}
reason-strong-hand = Hai { $count } pezzi su dodici: è una bella mano.
reason-weak-hand = { $count ->
    [0] Non hai neanche un pezzo.
    [one] Hai un solo pezzo su dodici.
   *[other] Hai solo { $count } pezzi su dodici.
}
reason-complete-suit = È la più alta che ti manca a { $suit }, dove hai già un pezzo.
reason-bury-ace = In mano { $card } rischia di cadere; tra gli scarti va a chi fa l’ultima presa.
reason-spare-blanks = Scarta le scartine.
reason-take-highest = Nel monte non c’è niente di più alto.
reason-keep-two-guarded = Tieni { $card }: senza, il 2 resta secco sotto il 3.
reason-keep-ace-guarded = Tieni { $card }: senza, l’asso non è più coperto e può cadere.
reason-keep-winner = Tieni { $card } per dopo: nel suo seme gli avversari non hanno di meglio.
reason-keep-higher = Ora stai basso, e tieni { $card } per un altro giro del seme.
reason-keep-stronger = Tieni { $card }: ha sopra meno carte ancora in giro.
reason-keep-ace = Così metti in gioco solo un terzo, e tieni { $card } che vale un punto.
reason-keep-length = Tieni intere le { $count } carte di { $suit }: un seme lungo può prendere alla fine.
reason-keep-control = Lascia { $suit } per dopo: lì hai una carta franca per riprendere la mano.
reason-risk-less = La presa può andare agli altri: con { $card } regaleresti di più.
reason-play-high = { $count ->
    [0] Nessun avversario può superarla: la presa è sicura.
    [1] Ti giochi la presa: una sola carta può ancora superarla.
    [2] Ti giochi la presa: solo due carte possono ancora superarla.
   *[other] Li costringi a spendere una carta alta: stando basso lasci la presa a poco prezzo.
}
reason-back-partner = Il compagno può fare questa presa: carica.
reason-no-knock = Non bussare: il compagno spenderebbe la sua migliore di { $suit } e tornerebbe nel seme.
reason-partner-refused = Col primo scarto il compagno ha rifiutato { $suit }.
reason-their-suit = A { $suit } sono usciti gli avversari: non fare il loro gioco.
reason-wait-with = Puoi ancora perdere { $card }: lascia che quel seme lo muovano gli altri.
reason-longer-suit = Insisti sul seme più lungo: hai { $count } carte di { $suit }.
reason-add-to-length = { $count ->
    [one] Si accompagna alla carta di { $suit } che hai già.
   *[other] Allunga { $suit }, dove hai già { $count } carte.
}
reason-easier-to-beat = { $count ->
    [one] Una carta può ancora superarla, e risparmiarti la presa.
   *[other] È più facile da superare: ha ancora { $count } carte sopra.
}
reason-keep-exit = Tieni { $card }: è sotto tutte quelle in giro, e più tardi ti farà cedere la mano.
reason-shed-danger = Più tardi rischia di prendere: liberatene ora, e tieni { $card }.
reason-cheaper-trick = Se la presa è tua, ti costa meno che con { $card }.
reason-shorten-suit = { $count ->
    [0] Resti piombo a { $suit }, e lì potrai scartare.
    [one] A { $suit } ti resta una carta sola: poi potrai scartare.
   *[other] A { $suit } ti restano { $count } carte: poi potrai scartare.
}
reason-rounds-up = Circa { $count } volte su 10 guadagna proprio il terzo che completa un punto.
reason-bid-wins = { $count ->
    [10] Con queste carte vinci contro gli altri due quasi sempre.
   *[other] Con queste carte vinci contro gli altri due circa { $count } volte su 10.
}
reason-bid-fails = { $count ->
    [0] Con l’altra dichiarazione non vinceresti quasi mai.
    [1] Con l’altra dichiarazione vinceresti solo una volta su 10.
   *[other] Con l’altra dichiarazione vinceresti solo { $count } volte su 10 circa.
}
rather-than = { $deed }, non { $other }.
quoted = «{ $word }»
usually = Così di solito { $event }; altrimenti di rado.
likelier = Così più spesso { $event }: circa { $with } su 10, contro { $without }.
event-this-trick = la presa resta dalla tua parte
event-own-lead = prendi tu, e resti di mano
event-partners-lead = prende il compagno, e resta di mano
event-last-trick = l’ultima presa va alla tua parte
event-ace-home = porti a casa { $card }
event-ace-caught = la tua parte fa { $card }
event-card-wins = farai presa con { $card }
event-suit-set-up = le lunghe di { $suit } diventano franche
event-suit-stopped = impedisci agli altri di sfilare { $suit }
event-dodge-trick = questa presa va a un altro
event-dodge-last-trick = eviti l’ultima presa
event-dodge-ace = tocca a un altro pagare { $card }
event-card-harmless = smaltisci { $card } senza prendere
event-no-discards-on = eviti che scartino sulle tue prese a { $suit }
event-dodge-suit = non prendi più a { $suit }
event-dodge-next-trick = eviti la prossima presa
event-stops-sweep = impedisci a un altro di fare tutti gli 11 punti
habit-bidding = La dichiarazione
habit-about-bidding = Conta le prese sicure e il seme lungo prima di giocare contro gli altri due.
habit-exchanging = Scarti e monte
habit-about-exchanging = Tieni il seme lungo e le carte di copertura, e svuota un seme debole.
habit-aces = Gli assi
habit-about-aces = Ognuno è un punto intero. Prima di giocare chiediti a chi finirà.
habit-last-trick = L’ultima presa
habit-about-last-trick = Vale quanto un asso. Preparala quando restano quattro carte.
habit-guards = Le coperture
habit-about-guards = Al 2 serve una scartina accanto, all’asso due.
habit-partner = Il gioco col compagno
habit-about-partner = Rispondi al busso, torna nel suo seme e carica le sue prese.
habit-leading = L’uscita
habit-about-leading = Chiediti quale seme ti conviene muovere, e chi prenderà.
habit-discarding = Lo scarto
habit-about-discarding = Quando sei piombo, chiediti quale carta ti mancherà meno.
habit-following = Prendere o lisciare
habit-about-following = Prima di rispondere chiediti se vuoi questa presa, e chi gioca dopo di te.

## Review

review = Analisi
review-missing = Qui non c’è una smazzata finita. Forse è su un altro dispositivo.
review-running = Il Maestro rivede il tuo gioco…
review-stopped = Interrotta dopo { $count } scelte su { $all }.
review-summary = { $count ->
    [0] Nessun errore. Scelte valutate: { $all }.
    [one] Un errore: ti è costato { $points }.
    [2] Due errori: ti sono costati { $points }.
    [3] Tre errori: ti sono costati { $points }.
   *[other] { $count } errori: ti sono costati { $points }.
}
whose-play = Chi vuoi rivedere?
expected-points = { $scale ->
    [paid] Saldo atteso
    [charged] Punti attesi (meno è meglio)
   *[taken] Punti attesi, su 11
}
step-through = Scorri la smazzata
step-back = Un passo indietro
step-on = Un passo avanti
before-play = Prima del gioco
trick-number = Presa { $number }
no-choice = Qui non avevi nulla da scegliere.
not-graded = Non ancora valutata.
no-cards = nessuna carta
open-hands = A carte scoperte
played-out = Se continua l’Esperto
expected = A carte coperte
choices = Le scelte
grade = Giudizio
as-good = giusta
worse = peggiore
choice-taken = Tu
choice-advised = Maestro
choice-luckiest = Col senno di poi
verdict-best = Ottima
verdict-right = Giusta
verdict-for-the-game = Per la partita
verdict-mistake = Errore
verdict-blunder = Errore grave
verdict-about-best = Il Maestro non trova di meglio.
verdict-about-right = Vale la scelta del Maestro, o quasi.
verdict-about-for-the-game = Lascia qualche punto, ma con questo punteggio non compromette la partita.
verdict-about-mistake = Ti è costato { $points }.
verdict-about-blunder = Hai buttato via { $points }.
bad-luck = Per come stavano le carte, un’altra scelta rendeva di più. È sfortuna, non un errore.
costliest = Gli errori più pesanti
cost = Costa { $points }
try-again = Riprova
show-answer = Soluzione
well-done = Giusto!
not-best = C’è di meglio.
retry-ask = Qui la tua scelta ti è costata { $points }. Vedi solo ciò che vedevi allora: trovane una migliore.
retry-wrong = Non così: costa { $points }.
retry-also = Vale quanto il consiglio del Maestro: { $advice }
back-to-review = Torna all’analisi
same-cards = Stesse carte
same-own = { $you ->
    [yes] Hai
   *[no] { $name } ha
} { $scale ->
    [charged] preso
   *[other] fatto
} { $points }.
same-master = Allo stesso posto il Maestro ha { $scale ->
    [charged] preso
   *[other] fatto
} { $points }.
same-playing = Il Maestro giocherà le stesse carte…
replay-deal = Rigioca la smazzata
copy-link = Copia il link
single-thrown-in = Le carte sono andate a monte: nessuno segna.
single-deal = Smazzata singola

## A challenge

challenge = Sfida
challenge-pitch = Non ci siete insieme? Giocate le stesse carte e confrontate
challenge-about = Gioca qualche smazzata contro i bot, senza consigli e senza annullare, e manda il link. Chi lo riceve ha le stesse carte, allo stesso posto.
challenge-deals = Smazzate
challenge-friend = Amico
challenge-finish = La sfida
challenge-won = Hai vinto la sfida!
challenge-drawn = Pari.
challenge-lost = { $name } vince la sfida.
challenge-alike = L’avete giocata allo stesso modo.
challenge-fork = { $when }: la prima differenza. Tu: { $own }. { $name }: { $theirs }.
challenge-bot-fork = { $when }: la prima differenza è di un bot, { $bot }. Con te: { $own }. Con { $name }: { $theirs }.
challenge-other-bots = Avete incontrato versioni diverse dei bot, che quindi possono aver giocato in modo diverso.
challenge-audited = Ogni mossa è stata rigiocata, e i bot confermano le loro.
challenge-audit-failed = Nel link un bot fa una mossa che qui non fa: il risultato potrebbe non essere alla pari.
challenge-send = Chi apre il tuo link gioca le stesse carte. Per il confronto, apri il link che ti rimanda.
challenge-send-back = Rimanda il tuo link per far vedere com’è andata, o giralo a qualcun altro.
challenge-message = { $game }: sai fare di meglio con le stesse carte?
challenge-again = Una nuova sfida
rival-damaged = Il link di questa sfida è stato modificato o tagliato. Fattelo rimandare, e copialo per intero.
rival-newer = Questa sfida viene da una versione più recente dell’app. Ricarica la pagina per aggiornarla.
rival-illegal = Le mosse di questo link non sono una sfida intera giocata secondo le regole.
open-record = Apri

## Last night's deal. The reader must know the words that a deal is written with: see src/analysis.

analysis = La smazzata di ieri
analysis-field = Le carte, un giocatore per riga
analysis-example =
    Anna: 3d 2d Ad Rc 7c 4c Fs 5s 6b 4b
    Bruno: denari R 7, coppe 3 A 5, …
    Carla: asso di spade, 2 di coppe, …
analysis-how = Come si scrive
analysis-help =
    Scrivi le mani in ordine di gioco. L’ultima puoi saltarla: si completa da sé. Oppure scrivi solo la tua, per sapere che cosa dire o con che cosa uscire.
    I valori possono essere parole, lettere o numeri: A o 1; F, J, 8 o 11; C, Q, 9 o 12; R, K, 10 o 13. I semi possono essere parole, oppure d, c, s e b, prima o dopo i valori.
    Puoi aggiungere righe come _Mazziere: Anna_, _Monte: 4d 5c 6s 7b_ e _Giocate: busso 2d 3d 4d 5d_, fin dove ricordi. Licita e cambio vengono prima: _passo, gioco, scarto 4d 5c, prendo Ad 3c_.
analysis-tap = Tocca le carte
analysis-whose = Carte di
analysis-tap-about = L’ultima mano si completa da sé. Le giocate puoi aggiungerle dopo.
analysis-go = Analizza
analysis-bad-link = Questo link non contiene una smazzata
analysis-passes = Quanti hanno passato prima di te
analysis-so-far = Finora: { $actions }.
analysis-one-hand = Il Maestro vede solo questa mano, e suppone che nessun altro abbia accusato.
analysis-master = Che cosa farebbe il Maestro
analysis-master-about = Il Maestro vede solo ciò che vedeva { $name }.
analysis-taken = punti: { $points }
analysis-signal = Segnale
analysis-turn = Tocca a { $name }
analysis-next = Segue: { $action }
analysis-first = All’inizio
analysis-last = Alla fine
analysis-keep = Salva: è andata così
analysis-drop = Torna a com’è andata
analysis-best = Il gioco migliore a carte scoperte
analysis-solving = Sto calcolando…
analysis-proved = È un risultato esatto: da qui nessuno può fare di meglio. Gli accusi non sono contati.
analysis-partly-proved = È una stima: le prime mosse sono dell’Esperto, il resto è esatto.
analysis-estimated = È una stima: è come gioca l’Esperto da qui, a ogni posto.
analysis-values = { $scale ->
    [charged] Il numero sotto ogni carta è quanto prende poi chi la gioca.
    [paid] Il numero sotto ogni carta è quanto vince o paga poi chi la gioca.
   *[taken] Il numero sotto ogni carta è quanto fa poi, su 11, la parte che la gioca.
}
analysis-line = Presa per presa
analysis-try-it = Prova tu
analysis-seat = Al posto di
analysis-play-on = Gioca da qui
analysis-review = Rivedi le giocate
analysis-review-about = Le giocate si fermano prima della fine: per l’analisi, la smazzata la finisce l’Esperto.
analysis-edit = Cambia le carte
written-play = Giocate
written-discard = scarto
written-take = prendo
deal-too-long = È troppo lungo per una smazzata: il limite è di { $most } caratteri.
deal-no-cards = Non trovo nessuna mano. Scrivi un giocatore per riga, per esempio «Anna: 3d 2d Ac …».
deal-word = «{ $word }» non è una carta, un valore o un seme.
deal-unpaired = C’è un valore senza seme, o un seme senza valore, nella riga «{ $line }».
deal-ambiguous = Nella riga «{ $line }» una lettera può essere un valore o un seme. Scrivi Q per il cavallo, oppure i semi per esteso.
deal-twice = Una carta c’è due volte: { $card }.
deal-missing = { $count ->
    [one] Manca: { $cards }.
   *[other] Mancano: { $cards }.
}
deal-count = { $name }: le carte devono essere { $wanted }, non { $found }.
deal-not-in-pack = In questo gioco una di queste carte si toglie dal mazzo: { $card }.
deal-hands = Questo gioco ha { $wanted } mani, e nel testo sono { $found }. Scrivile tutte, tutte meno l’ultima, o solo la tua.
deal-no-stock = L’ordine del tallone conta. Aggiungi una riga «Tallone: …» con le sue 20 carte dall’alto, o scrivi solo la tua mano.
deal-dealer = Il mazziere, «{ $name }», non è fra i giocatori.
deal-impossible = Tocca a { $name }, e questo è impossibile: { $action }. { $why }
deal-unseen = Questo non torna con l’unica mano nota, oppure richiede le altre mani: { $action }.
deal-others-turn = Con la sola tua mano, ferma le giocate dove tocca a te.
deal-record = Sembra una smazzata copiata, ma non si può leggere: { $cause }
why-not-held = Non ha in mano { $card }.
why-follow = Si è usciti a { $suit }, e può rispondere.
why-over = La smazzata è già finita.
why-signal = Può fare segnali solo chi esce, e solo se le regole lo permettono.
why-bid = Questo non si può dire adesso.
why-call = Quella carta non si può chiamare.
why-count = Le carte devono essere { $count }.
why-exchange = Prima viene il cambio: scrivi «{ $word }» e le sue carte.
why-auction = Prima viene la licita.
why-card = Qui ci vuole una carta.

## Daily deal and puzzles

daily = Sfida del giorno
daily-of = Sfida del { $date }
daily-about = { $date }. Oggi tutti hanno le stesse carte, contro l’Esperto. Conta solo il primo tentativo, e basta un gioco qualsiasi per non saltare il giorno.
daily-finish = Vedi i giorni di fila
daily-share = Tressette, sfida del giorno { $date }. { $results }. Giorni di fila: { $streak }.
points-made = { $scale ->
    [paid] saldo { $points }
    [charged] punti presi { $points }
   *[taken] { $points } su 11
}
streak = Giorni di fila
streak-longest = Record di giorni
streak-of = Giorni di fila: { $count }
share = Condividi
copy-result = Copia questa riga
puzzles = Problemi
puzzles-pitch = Trova la carta giusta
puzzles-about = Finali a carte scoperte. Una carta è nettamente la migliore, comunque giochino gli altri.
puzzles-solved = Risolti { $count } su { $all }
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
puzzle-number = Problema { $number }
puzzle-goal = { $scale ->
    [paid] Trova l’unica carta che ti assicura un saldo di { $points }.
    [charged] Trova l’unica carta con cui non prendi più di { $points }, comunque giochino gli altri.
   *[taken] Trova l’unica carta che ti assicura { $points } degli 11 punti.
}
puzzle-thirds = { $game ->
    [calabrasella] Punti
   *[other] Terzi
} già presi: { $thirds }. L’ultima presa ne vale { $last }.
puzzle-result = { $scale ->
    [paid] Se gli altri non sbagliano, con { $card } il saldo è { $points }.
    [charged] Nel caso peggiore, con { $card } prendi { $points }.
   *[taken] Se gli altri non sbagliano, con { $card } fai { $points }.
}
next-puzzle = Un altro
watch = Guarda il finale

## History and statistics

history = Archivio
history-pitch = Ogni smazzata, da rivedere
history-about = Scegli una smazzata per rivederla. Il numero è quanto ha aggiunto al tuo punteggio.
history-empty = Qui resterà ogni smazzata che finisci.
of-which-declared = { $points } di accusi
month = Mese
latest-games = Più recenti
unfinished-games = In sospeso
all-games = Tutte le partite
history-no-match = Non ci sono partite di questo tipo.
history-unreadable = Questo browser non lascia leggere l’archivio.
past-games = Partite giocate
more-games = Partite precedenti
imported = Importata
won = Vinta
lost = Persa
seed-is = Codice { $seed }
statistics = Statistiche
rating = Il tuo livello
rating-over-time = Il tuo livello nel tempo
rating-grading = Valuto le tue ultime smazzate…
rating-none = Gioca una smazzata senza aiuti, e avrai un livello.
rating-deals = { $count ->
    [one] Dalla tua ultima smazzata.
   *[other] Dalle tue ultime { $count } smazzate.
}
rating-about = Valuta le tue scelte a carte coperte: le belle carte non lo alzano. Le partite con aiuti non contano.
work-on = Da migliorare: { $habit }
habit-cost = { $count ->
    [one] Un errore: ti è costato { $points }.
   *[other] { $count } errori: ti sono costati { $points }.
}
practise = Riprova
take-lesson = Vai alla lezione
statistics-empty = Ancora nessuna smazzata di questo tipo. Contano solo le partite di una persona contro i bot.
statistics-reviewed = Gli errori si contano nelle smazzate che hai analizzato: { $count } su { $all }.
which-game = Gioco
all-levels = Tutti
games-won-assisted = Vinte con aiuti
deals-played = Smazzate giocate
points-a-deal = { $scale ->
    [paid] Saldo a smazzata
    [charged] Punti presi a smazzata
   *[taken] Punti a smazzata
}
sweeps-both-ways = Cappotti e stramazzi fatti e subiti
lost-a-deal = Punti persi per errori, a smazzata
win-rate = Partite vinte (%)
fairness = Il mazzo è truccato?
fairness-about = No: la mescolata dipende solo da un codice casuale, mai dal livello o dal punteggio. Ecco i pezzi che hai ricevuto in tutte le partite.
fairness-rank = { $rank ->
    [r3] Tre
    [r2] Due
   *[rA] Assi
}
fairness-dealt = A te
fairness-chance = Attesi
fairness-ordinary = Tutto normale: con un mazzo regolare il totale cade in questo intervallo 19 volte su 20.
fairness-unusual = Il tuo totale è fuori dal solito. Con un mazzo regolare capita circa una volta su 20.
fairness-hands = Mani contate: { $count }, comprese quelle saltate perché fiacche: { $skipped }.
fairness-seeds = Il codice di una partita finita ridà le stesse carte, su ogni dispositivo:

## Lessons

welcome = Non conosci il Tressette?
welcome-about = Impara giocando, in cinque minuti.
lessons = Lezioni
lessons-about = Brevi lezioni al tavolo, nell’ordine che vuoi. Ognuna dura un minuto o due.
finished = Fatta
go-on = Avanti
next-lesson = Prossima lezione
play-for-real = Fai una partita
lesson-missed = Non così. { $advice }
lesson-group-basics = Le basi
lesson-group-games = Gli altri giochi
lesson-group-strategy = Strategia
lesson-pack = Il mazzo
lesson-following = Rispondere al seme
lesson-points = Contare i punti
lesson-declarations = Gli accusi
lesson-signals = I segnali
lesson-widow = Calabrasella
lesson-terziglio = Terziglio
lesson-two-hands = Tressette in due
lesson-traversone = Traversone
lesson-opening-lead = La prima uscita
lesson-answering = Rispondere al compagno
lesson-guarding = Proteggere 2 e asso
lesson-counting = Contare un seme
lesson-last-trick = L’ultima presa
lesson-bidding = Quando andare da soli
lesson-about-pack = Quaranta carte, in uno strano ordine
lesson-about-following = Le prese, e come aiutare il compagno
lesson-about-points = I terzi e l’ultima presa
lesson-about-declarations = Punti per le carte che hai in mano
lesson-about-signals = Busso, volo e striscio
lesson-about-widow = Il «gioco» e il monte
lesson-about-terziglio = L’asta e la carta chiamata
lesson-about-two-hands = Pescare dal tallone
lesson-about-traversone = Giocare a non prendere
lesson-about-opening-lead = Quale seme, e quale carta
lesson-about-answering = Il busso e il primo scarto
lesson-about-guarding = Le scartine da tenere
lesson-about-counting = Sapere che cosa è in giro
lesson-about-last-trick = Tre finali da vincere
lesson-about-bidding = Quattro mani da valutare
step-pack-suits = Il mazzo ha quaranta carte di quattro semi: { $d }, { $c }, { $s } e { $b }. Questi sono i quattro assi.
step-pack-order = L’ordine è strano: 3, 2, asso, le figure, poi dal 7 al 4. Ognuno gioca una carta, e prende la più alta del seme di uscita.
step-pack-three = L’asso batte il re, ma il tuo 3 li batte entrambi. Giocalo.
step-pack-four = Hai preso, quindi esci tu. Gioca il 4 di { $d }, la carta più bassa, e vedrai che non prende.
step-pack-two = Sta prendendo l’asso di { $c }. Una sola delle tue carte lo batte: quale?
step-pack-seven = Esci col 7 di { $s }. È la migliore delle scartine, ma ogni figura la batte.
step-pack-knave = Sta prendendo il 7 di { $b }. Prendi tu.
step-pack-done = Il più è fatto: 3, 2, asso, re, { $knight }, { $knave }, 7, 6, 5, 4. Il tasto in alto a destra te lo ricorda in ogni partita.
step-following-partners = Il tuo compagno ti siede di fronte, e le vostre prese si contano insieme.
step-following-must = Si va a { $c }. Ne hai, quindi devi giocarne una, anche se nessuna può prendere.
step-following-void = Non hai { $b }: gioca ciò che vuoi. Non c’è briscola, e perderebbe anche il tuo 3. Butta un 4, 5, 6 o 7.
step-following-feed = Il 3 è uscito, quindi il 2 del compagno prende di sicuro. Dagli l’asso, la carta che vale di più.
step-following-win = Si va a { $d }. Rispondi con una carta che nessuno può battere.
step-following-done = La presa è tua. Rispondi al seme quando puoi; se non puoi, carica le prese del compagno e dai scartine agli altri.
step-points-values = Un asso vale un punto. Un 3, un 2 o una figura vale un terzo di punto. Il resto non vale nulla.
step-points-behind = Mancano tre prese. Voi avete 10 terzi, loro 15.
step-points-ace = Prendi con l’asso. Con re e { $knight }, sono 5 terzi.
step-points-keep = L’ultima presa vale un punto intero. Il 2 è ancora in giro: esci col 4 e tieni il 3 per la fine.
step-points-last = Ora fai l’ultima presa.
step-points-done = 19 terzi a 16. I terzi che avanzano si perdono: vincete 6 a 5. Uscendo prima col 3, avreste perso 5 a 6.
step-declarations-napoletana = Il 3, il 2 e l’asso di un seme sono una napoletana, che vale 3 punti. Il tavolo la accusa per te.
step-declarations-set = Tre assi, tre due o tre tre valgono 3 punti; tutti e quattro, 4. Il tuo asso di { $d } conta due volte: accusi 6.
step-declarations-theirs = Le carte accusate si mostrano a tutti. Chi ti segue ha tre due, per 3 punti.
step-declarations-cash = Una napoletana fa anche tre prese sicure. Esci con una delle sue carte.
step-declarations-again = Giocane un’altra, e guarda cadere le carte di { $d }.
step-declarations-long = Nessun altro ha più { $d }, quindi prende anche una scartina. Giocane una.
step-declarations-done = Gli accusi si sommano agli 11 punti del gioco: qui 6 a voi e 3 a loro.
step-signals-words = Chi esce può dire una di tre parole, che tutti sentono. Ascolta il tuo compagno.
step-signals-answer = «Busso»: il compagno chiede la tua carta migliore del seme. Giocala.
step-signals-volo = Ora torna nel seme. È la tua ultima carta di { $c }: scegli «Volo», poi giocala.
step-signals-striscio = «Striscio» ti dice che il compagno ha altre carte di { $s }. Prendi.
step-signals-knock = Hai 2, asso e re di { $d }, ma non il 3. Chiedilo: scegli «Busso», poi esci col re.
step-signals-reward = Il compagno ha messo il 3 ed è tornato nel seme. Ora il tuo asso è al sicuro: giocalo.
step-signals-done = Il busso è una richiesta. Volo e striscio dicono che cos’hai, e lì non si può mentire.
step-widow-three = A Calabrasella si gioca uno contro due. Dodici carte a testa, e quattro restano coperte: il monte.
step-widow-bid = Il primo che dice «Gioco» va da solo. Con tre tre e un seme lungo, dillo.
step-widow-discard = Scarta fino a quattro carte prima di vedere il monte. Le tue due di { $b } non valgono nulla: sceglile entrambe.
step-widow-take = Il monte si mostra a tutti. Prendi tante carte quante ne hai scartate: le due più alte.
step-widow-aside = Le quattro carte che avanzano vanno a chi fa l’ultima presa.
step-widow-lead = Esce chi segue il mazziere, cioè tu. Gioca una carta di { $d } che nessuno può battere.
step-widow-done = Qui asso e ultima presa valgono 3 punti; 3, 2 e figure 1: in tutto 35. Con 21 a 14, il solista vince 7 da ogni difensore.
step-terziglio-auction = Il Terziglio è uno contro due, con un’asta. Si parla una volta, per passare o salire: chiamo vale 1, solo 2, solissimo 4.
step-terziglio-bid = Al tuo seme lungo manca la carta migliore. Di’ «Chiamo», e potrai chiamarne una.
step-terziglio-call = Passano entrambi. Chiama una carta che non hai, e chi ce l’ha te la dà. Quale serve al tuo seme lungo?
step-terziglio-give = Hai il 3, e anche tutto il monte. Dai in cambio una carta scoperta: una scartina di { $b }.
step-terziglio-discard = Scartane quattro, che vanno a chi fa l’ultima presa: le altre due di { $b } e le due più basse di { $s }.
step-terziglio-lead = Esce chi segue il mazziere, cioè tu. Gioca una carta di { $d } che nessuno può battere.
step-terziglio-done = Con 6 punti su 11 incassi la posta da ogni difensore; con meno, la paghi. Tutte le prese la raddoppiano.
step-two-hands-stock = Si gioca in due, con dieci carte a testa. Le altre venti restano coperte: il tallone.
step-two-hands-follow = Devi rispondere al seme, anche finché c’è il tallone. Prendi il re.
step-two-hands-drawn = Pesca prima chi ha preso, e le carte si mostrano. A te il 3 di { $d }, all’avversario l’asso di { $s }.
step-two-hands-hunt = Ora sai dov’è quell’asso. Dagli la caccia: esci con una carta che lo batte.
step-two-hands-again = È caduta solo una scartina, e avete pescato di nuovo. Riprova.
step-two-hands-done = L’asso è dovuto cadere. Ricorda le carte pescate: le prese sono venti, per i soliti 11 punti.
step-traversone-aim = Il Traversone è il Tressette alla rovescia. Non hai compagno, e ogni punto che prendi è a tuo carico.
step-traversone-cheap = Devi prendere per forza, ma ci sono solo scartine. Approfittane per liberarti della carta più alta.
step-traversone-exit = Ora cedi la mano. Gioca la tua unica carta di { $c }, così resti anche piombo.
step-traversone-duck = Sta prendendo il re. Stai sotto, con la carta più alta che non prende.
step-traversone-dump = Non hai { $c }: gioca ciò che vuoi. Regala la carta che vale di più.
step-traversone-last = Attenzione all’ultima presa. Gli altri tralasciano i terzi che avanzano, e chi la fa segna ciò che manca a 11.
step-traversone-done = Vince il totale più basso. Ma se prendi tutti gli 11 punti segni 0, e gli altri 11 a testa.
step-opening-lead-long = Apri tu la smazzata, e delle altre mani non sai nulla. Con che cosa esci?
step-opening-lead-long-why = Apri nel seme lungo, non con una carta secca. Esci basso: le carte alte cadono, e il tuo 3 resta a comandare.
step-opening-lead-top = Nuova smazzata. Due delle tue carte prendono di sicuro. Quale dice di più al compagno?
step-opening-lead-top-why = Uscire di 2 mostra il 3, o l’asso in un seme lungo. L’asso l’aveva il compagno, che ha capito di poterlo mettere.
step-opening-lead-knock = Nuova smazzata, coi segnali. Al tuo seme lungo manca una carta. Chiedila uscendo alto, ma senza rischiare l’asso.
step-opening-lead-done = Solo il 3 poteva batterti. Il compagno l’ha messo ed è tornato nel seme: ora le migliori di { $c } le hai tu.
step-answering-best = Il compagno è uscito di re dicendo «Busso». Per ora prende il re. Che cosa giochi?
step-answering-back = Sì: la tua carta migliore, anche sopra quella del compagno. Ora esci tu. Con che cosa?
step-answering-back-why = Si torna nel seme. L’asso del compagno è passato, e gli avversari non hanno più { $d }.
step-answering-ace = Nuova smazzata, e ancora «Busso». Stavolta non hai né il 3 né il 2. Che cosa giochi?
step-answering-ace-why = La migliore, anche se è l’asso. Il busso promette il 3 o il 2. Il compagno li ha entrambi, e l’asso è passato.
step-answering-discard = Nuova smazzata. Il compagno prende a { $c }, e tu non ne hai più. Vuoi che poi esca a { $d }. Che cosa scarti?
step-answering-done = Il primo scarto indica un seme che non vuoi. Il compagno l’ha evitato, ed è uscito a { $d }.
step-guarding-spare = La presa è degli avversari, e non hai più { $d }. Di quale carta puoi fare a meno?
step-guarding-guard = Hai tenuto il 4 di { $c }, la tua carta più bassa, ed ecco il 3. Che cosa giochi?
step-guarding-two = Senza quel 4, il tuo 2 sarebbe caduto sotto il 3. Ora nessuno lo batte: prendi.
step-guarding-two-why = Finché il 3 è in giro, il 2 va tenuto accompagnato da una carta bassa. Scarta da un altro seme.
step-guarding-spare-again = Nuova smazzata. Di nuovo non puoi rispondere, e stavolta hai un asso. Di quale carta puoi fare a meno?
step-guarding-first = Un avversario è uscito col 3 di { $c }. Che cosa giochi?
step-guarding-second = E ora il 2 va a caccia del tuo asso. Che cosa giochi?
step-guarding-done = All’asso servono due carte di scorta, una per il 3 e una per il 2. Il tuo è salvo, e ora comanda a { $c }.
step-counting-draw = Un seme ha dieci carte, e tu ne hai sei di { $d }. Con che cosa esci per far cadere le altre? Contale.
step-counting-one-left = Ne mancavano quattro, e hanno risposto tutti e tre. È già ora di una scartina? Esci.
step-counting-none-left = Ne restava una, ed era l’asso. Hai ancora carte che prendono di sicuro? Giocane una.
step-counting-long-why = Le tue sei, poi tre, poi una: fanno dieci. Nessun altro ha più { $d }, quindi le tue sono tutte franche.
step-counting-gone = Un’altra smazzata, verso la fine. Conta almeno i 3, i 2 e gli assi. Questi sono usciti: ricordali.
step-counting-best = Una sola delle tue carte prende di sicuro. Quale? Giocala.
step-counting-done = Il re: 3, 2 e asso di { $b } erano usciti. Il tuo asso sembra più forte, ma il 3 e il 2 di { $c } sono ancora in giro.
step-last-trick-lead = Mancano due prese. Gli altri hanno il re di { $c } e cinque carte di { $s }. Con che cosa esci?
step-last-trick-take = Hai ceduto una presa apposta, e chi l’ha fatta poteva uscire solo a { $s }. Fai l’ultima.
step-last-trick-lead-why = Vincete 6 a 5. Incassando prima il 3 avreste perso 5 a 6: l’ultima presa vale un punto intero.
step-last-trick-duck = Un altro finale. In giro c’è ancora una carta di { $b }, e può averla solo chi è uscito. Che cosa giochi?
step-last-trick-duck-why = Prendere non è un obbligo. Ora il tuo 3 fa il re e l’ultima presa: un punto in più che prendendo subito.
step-last-trick-throw = Ancora uno. Non puoi rispondere, e le tre carte in giro sono tutte di { $c }, più basse della tua. Che cosa scarti?
step-last-trick-take-again = Nemmeno un 3 prende, se nessuno può uscire nel suo seme. Fai l’ultima presa.
step-last-trick-done = Fate 6 punti; tenendo il 3 ne avreste fatti 4. Verso la fine, chiediti a che seme si giocherà l’ultima presa.
step-bidding-rich = Calabrasella. Hai in mano 18 dei 35 punti. Vai da solo, o passi?
step-bidding-rich-why = Si passa. Senza 3 né 2 non hai una presa sicura, e i tuoi punti finirebbero ai difensori.
step-bidding-long = Nuova smazzata. Questa mano ha solo 5 punti. Giochi, o passi?
step-bidding-long-why = Si gioca. Conta le prese, non i punti: sette carte di { $d } con 3 e 2, e altri due 3 per riprendere la mano.
step-bidding-gap = Ora Terziglio, dove chiamo vale 1, solo 2 e solissimo 4. Che cosa dici con questa mano?
step-bidding-gap-why = Il chiamo è per un buon seme con un buco. Chiamando il 2 di { $c } ne hai sette, con le quattro più alte.
step-bidding-strong = Ancora una mano di Terziglio. Che cosa dici?
step-bidding-done = Solo, per il doppio della posta. Con sei carte franche non serve chiamare, ma il monte ti fa scartare le due di { $b }.

## With friends

friends = Con gli amici
friends-pitch = Ognuno sul suo telefono
friends-about = Apri un tavolo e manda il link. Non serve un account, e i posti vuoti vanno ai bot.
your-name = Il tuo nome
bots-pace-stake = Bot, velocità e posta
open-table = Apri il tavolo
finding-relays = Connessione…
no-randomness = Questo browser non sa creare le chiavi segrete che servono a un tavolo.
invite = Invita gli amici
invite-about = Chi ha il link può prendere un posto libero. Dopo averlo mandato, torna qui.
invite-again = Il link riporta ognuno al suo posto, nel browser con cui è entrato.
invite-message = Si gioca a { $game }: vieni?
send-link = Manda il link
copy-invite = Copia il link
show-qr = Mostra il codice QR
qr-label = L’invito come codice QR
invited = Hai un invito per giocare a { $game }
invited-by = { $name } ti invita a giocare a { $game }
join = Siediti al tavolo
join-relays = Entrando ti colleghi a questi relay, che inoltrano i messaggi cifrati del tavolo: { $relays }
bad-invitation = Questo invito non si apre
invitation-cut-off = Il link è incompleto. Fattelo rimandare e aprilo per intero.
invitation-broken = Il link si è rovinato per strada. Fattelo rimandare.
invitation-newer = Viene da una versione più recente del gioco. Aggiorna o ricarica la pagina, poi riaprilo.
the-host = Chi ospita
is-host = Ospita il tavolo
is-away = Assente
has-left = Ha lasciato il tavolo
has-stand-in = Gioca un bot
is-awaited = Deve giocare
seat-free = Se non arriva nessuno
move-seat = Sposta al posto dopo: { $name }
remove-guest = Togli dal tavolo: { $name }
stand-in = Fai giocare un bot
give-back = Ridai il posto
guest-away = { $name } non risponde.
guest-back = { $name } è qui.
bot-has-your-seat = Per te gioca un bot. { $name } può ridarti il posto.
waiting-for-guests = Non è ancora arrivato nessuno.
start-when-ready = Dai le carte quando ci sono tutti.
waiting-for-start = Sei al tavolo. Sarà { $name } a far cominciare la partita.
shuffling = Ogni telefono mescola il mazzo. Aspettiamo { $names }.
waiting-for = Aspettiamo { $names }
waiting-for-away = Aspettiamo { $names }: ancora nessuna risposta
wants-another = Chi ne fa un’altra: { $names }
host-away = { $name } ospita la partita e non risponde. Non si è perso nulla.
host-silent = { $name } non ha ancora risposto. Avrai un posto quando torna al tavolo, se non è stato chiuso.
asking-for-seat = Hai chiesto un posto. Aspettiamo { $name }…
host-suspect = Una partita di questo tavolo non ha passato il controllo del mazzo.
table-full = Questo tavolo è al completo.
table-begun = A questo tavolo si sta già giocando, e i posti liberi sono andati ai bot.
table-removed = Chi ospita ti ha tolto il posto a questo tavolo.
table-left = Hai lasciato questo tavolo.
table-ended = Questo tavolo è stato chiuso.
table-outdated = Chi ospita ha una versione più recente del gioco. Aggiorna o ricarica la pagina.
table-missing = Questo browser non è a quel tavolo. Per entrare, fatti mandare il link dell’invito.
table-elsewhere = Questo tavolo ora è aperto in un’altra scheda.
play-here = Gioca qui
return-to-table = Torna al tavolo
friends-playing = I tuoi amici stanno giocando.
close-table = Chiudi il tavolo
close-table-about = Così finiscono per tutti il tavolo e la serie. Le smazzate già giocate vanno in archivio. Per una pausa basta lasciare la pagina: il tavolo aspetta.
leave-table = Lascia il tavolo
leave-table-about = Il tuo posto va a un bot. Per una pausa basta lasciare la pagina: il posto resta tuo.
friends-sheet = Frasi e giocatori
mute = Silenzia il tavolo
mute-about = Nasconde queste frasi. Chiamate, accusi e segnali restano.
phrase-hello = Ciao!
phrase-well-played = Bella giocata!
phrase-thanks = Grazie!
phrase-sorry = Scusa!
phrase-what-luck = Che fortuna!
phrase-one-moment = Un attimo
phrase-your-turn = Tocca a te!
phrase-good-game = Bella partita!
pack-check-fair = Mazzo regolare: anche questo dispositivo ha mescolato, e ogni smazzata torna.
pack-check-unshared = Ogni smazzata viene dal mazzo mescolato, ma questo dispositivo era assente e non ha mescolato.
pack-check-stacked = Le carte non vengono dal mazzo concordato: il dispositivo di chi ospita lo ha truccato. La partita non viene salvata.
pack-check-withheld = Il dispositivo di chi ospita non ha mostrato il mazzo, quindi le smazzate non si possono controllare. La partita non viene salvata.
review-any-deal = Scegli una smazzata per rivederla.
relays = Relay
relays-pitch = Come si parlano i telefoni degli amici
relays-about = Un relay è un server che inoltra i messaggi tra i telefoni. Non può leggerli, e ne basta uno che funzioni.
relays-working = Relay attivi: { $count } su { $all }
own-relays = I tuoi relay
own-relays-about = Un indirizzo per riga, al massimo { $most }. Sostituiscono quelli soliti nei tavoli che apri tu.
relay-unreadable = «{ $value }» non è l’indirizzo di un relay. Un esempio: wss://relay.example.org.
relays-too-many = Un tavolo può usare al massimo { $most } relay.
no-relays = L’elenco dei relay di questo sito manca o non si legge. Aggiungi un relay tuo.
connection = Connessione
test-connection = Prova la connessione
test-connection-about = La prova manda un messaggio a ogni relay e aspetta che torni.
test-passed = Da qui puoi giocare con gli amici.
relay-untried = Prova in corso…
relay-live = Funziona
relay-trouble-unreachable = Non raggiungibile
relay-trouble-forbidden = Il browser rifiuta questo indirizzo. Una pagina sicura vuole wss://
relay-trouble-silent = Accetta i messaggi, ma non li inoltra
relay-trouble-busy = Ha chiesto di rallentare
relay-trouble-blocked = Non accetta questo gioco, o serve solo i suoi iscritti
relay-trouble-clock = Dice che l’orologio di questo dispositivo è sbagliato
relay-trouble-refused = Rifiuta i nostri messaggi
offline-unreachable = Nessun relay è raggiungibile. Controlla la connessione di questo dispositivo.
offline-clock = L’orologio di questo dispositivo sembra sbagliato. Imposta data e ora automatiche.
offline-busy = I relay hanno chiesto di rallentare. Aspetta un attimo.
offline-forbidden = Il browser rifiuta gli indirizzi di questi relay. Una pagina sicura vuole wss://
offline-refused = I relay rispondono, ma nessuno inoltra i nostri messaggi.
