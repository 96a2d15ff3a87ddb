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
    Puoi aggiungere righe come _Mazziere: Anna_, _Monte: 4d 5c 6s 7b_ e _Giocate: busso 2d 3d 4d 5d_, fin dove ricordi. Asta e cambio vengono prima: _passo, gioco, scarto 4d 5c, prendo Ad 3c_.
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
analysis-estimated = È una stima: è come giocherebbe d’istinto l’Esperto da qui, a ogni posto.
analysis-values = { $scale ->
    [charged] Il numero sotto ogni carta dice quanto prende alla fine chi la gioca.
    [paid] Il numero sotto ogni carta dice quanto vince o paga chi la gioca.
   *[taken] Il numero sotto ogni carta dice quanto fa, su 11, la parte che la gioca.
}
analysis-line = Presa per presa
analysis-try-it = Prova tu
analysis-seat = Al posto di
analysis-play-on = Gioca da qui
analysis-review = Rivedi le giocate
analysis-review-about = Gli appunti si fermano prima della fine. Si giudicano solo le carte giocate davvero.
analysis-edit = Cambia le carte
analysis-read = Ho letto così
analysis-pairs = { $first } contro { $second }.
analysis-opening = Dà le carte { $dealer }, è di mano { $leader }.
analysis-opening-assumed = Non c’è scritto chi dà le carte: è di mano { $leader }.
analysis-played = Carte giocate: { $count }.
analysis-unread = Non ho letto ({ $count })
analysis-which-game = Hai scelto { $chosen }, ma dagli appunti sembra { $named }. A che cosa giocavate?
analysis-keep-and-review = È andata così: salva e rivedi
written-title = Titolo
written-play = Giocate
written-discard = scarto
written-take = prendo
deal-too-long = È troppo lungo per una smazzata: il limite è di { $most } caratteri.
deal-no-cards = Non trovo nessuna mano. Scrivi un giocatore per riga, per esempio «Anna: 3d 2d Ac …».
deal-word = «{ $word }» non è una carta, un valore o un seme, nella riga «{ $line }».
deal-unpaired = C’è un valore senza seme, o un seme senza valore, nella riga «{ $line }».
deal-ambiguous = Nella riga «{ $line }» una lettera può essere un valore o un seme. Scrivi Q per il cavallo, oppure i semi per esteso.
deal-twice = Una carta c’è due volte: { $card }. Ce l’hanno sia { $first } sia { $second }.
deal-missing = { $count ->
    [one] Manca: { $cards }.
   *[other] Mancano: { $cards }.
}
deal-count = { $name }: le carte devono essere { $wanted }, non { $found }.
deal-not-in-pack = In questo gioco una di queste carte si toglie dal mazzo: { $card }.
deal-hands = Questo gioco ha { $wanted } mani, e nel testo sono { $found }. Scrivile tutte, tutte meno l’ultima, o solo la tua.
deal-no-stock = L’ordine del tallone conta. Aggiungi una riga «Tallone: …» con le sue 20 carte dall’alto, o scrivi solo la tua mano.
deal-dealer = Nella riga «{ $line }» non trovo nessuno dei giocatori. Scrivi il nome com’è davanti alle sue carte.
deal-twice-in-one = Una carta c’è due volte: { $card }. Le ha tutte e due { $name }.
deal-two-openings = «{ $first }» e «{ $second }» non vanno d’accordo: è di mano chi viene dopo il mazziere. Le mani sono in ordine di gioco?
deal-skipped = Prima della riga «{ $line }» la presa { $trick } manca o è a metà. Completala, o ferma lì le giocate.
deal-impossible = Tocca a { $name }, e questo è impossibile: { $action }. { $why } Guarda la riga «{ $line }».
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
why-auction = Prima viene l’asta.
why-card = Qui ci vuole una carta.
