## Home

home = Menu
tagline = Il re dei giochi d’osteria, e la sua famiglia
promise = Gratis, anche offline e senza pubblicità. I bot non vedono mai le tue carte.
resume = Riprendi
resume-game = Riprendi: { $game }
new-game = Nuova partita
options-for = Opzioni per { $game }
unfinished = C’è una partita in corso
replace-question = Hai una partita a { $game } in corso ({ $score }). Se ne inizi una nuova, la ritrovi nell’Archivio.
replace-untouched = Le carte per una partita a { $game } sono già date, ma nessuno ha ancora giocato. Se ne inizi una nuova, vanno a monte.
replace = Inizia una nuova partita
install = Installa
install-ios = Per installare: tocca Condividi, poi Aggiungi alla schermata Home. Le partite restano in Safari: prima esportale, dalle Impostazioni.
offline-ready = ✓ Si gioca anche offline
improve = Migliora
rules-pitch = Tutti i giochi, e le loro parole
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
stake-from-next = Vale dalla prossima partita. Quella in corso resta com’era cominciata.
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
    [5] Otto carte a testa.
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
rules-changed = Cambia: { $changes }
usual-rules = Le solite regole
our-rules = Le regole del nostro tavolo
keep-rules = Salva o invia queste regole
rules-name = Un nome per queste regole
rules-name-example = Bar Sport
save-rules = Salva
replace-rules = Sostituisci
delete-rules = Elimina
restore-rules = Ripristina
rules-saved = Regole salvate come «{ $name }». Basta un tocco nel Menu per giocare.
rules-not-stored = Regole «{ $name }» non salvate: la memoria del browser è piena o bloccata. Se non liberi spazio, durano solo finché la pagina resta aperta.
rules-deleted = Regole «{ $name }» eliminate.
rules-unnamed = Prima dai un nome alle regole.
rules-too-many = C’è posto per { $most } regolamenti. Prima eliminane uno.
today = Oggi
play-game = Gioca a { $game }
more-ways = Altre partite pronte: { $count }
games = Giochi
how-many = Altri giochi: in quanti siete?
daily-pitch = Stesse carte per tutti
other-games = Altri giochi
welcome = Sai giocare a Tressette?
welcome-yes = Sì: dai le carte
welcome-no = No: insegnami
welcome-about = Pochi minuti per volta
real-cards-pitch = Segnapunti, smazzata di ieri, serata al circolo
