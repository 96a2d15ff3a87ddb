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
line-ends = { $result ->
    [wins] Alla fine vinci { $points }
    [pays] Alla fine paghi { $points }
    [even] Nessuno paga
    [charged] Punti a carico alla fine: { $points }
   *[taken] Punti alla fine: { $points }
}
perche = Perché?
perche-answer = Da ciò che vedeva { $name }: «{ $advice }»
perche-none = Da ciò che vedeva { $name }, l’allenatore non trova nulla che renda questa scelta migliore delle altre.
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
    [nothing] Con le prese è difficile che arrivi anche un solo punto.
    [spared] Difficile che ti tocchi anche un solo punto.
    [charged] Rischi di prendere { $points }.
    [pair] Con le prese dovreste fare { $points }.
   *[alone] Con le prese dovresti fare { $points }.
}
worse-by = { $other ->
    [pass] Passare
    [bid] L’altra dichiarazione
   *[card] L’altra carta
} è peggio: ci rimetti { $points }.
worse-to-master = Per il Maestro { $other ->
    [pass] passare
    [bid] l’altra dichiarazione
   *[card] l’altra carta
} è peggio.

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
reason-take-with-ace = Qui nessun avversario può prenderti l’asso: mettilo al sicuro.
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
reason-shed-high = Qui non può prendere: liberati della più alta che puoi.
reason-take-empty-trick = Gli altri non hanno messo punti: spendi qui la tua più alta del seme.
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
reason-spare-blanks = Dai via solo scartine.
reason-take-highest = Nel monte non c’è niente di più alto.
reason-keep-two-guarded = Tieni { $card }: senza, il 2 resta secco sotto il 3.
reason-keep-ace-guarded = Tieni { $card }: senza, l’asso non è più coperto e può cadere.
reason-keep-winner = Tieni { $card } per dopo: nel suo seme gli avversari non hanno di meglio.
reason-keep-higher = Ora stai basso, e tieni { $card } per un altro giro del seme.
reason-save-higher = Delle due tieni la più alta, { $card }, per un altro giro del seme.
reason-keep-stronger = Tieni { $card }: ha sopra meno carte ancora in giro.
reason-keep-ace = Tieni { $card }: vale il triplo della carta che metti in gioco.
reason-keep-length = Tieni intere le { $count } carte di { $suit }: un seme lungo può prendere alla fine.
reason-keep-control = Lascia { $suit } per dopo: lì hai una carta franca per riprendere la mano.
reason-risk-less = La presa può andare agli altri: con { $card } regaleresti di più.
reason-play-high = { $count ->
    [0] Nessun avversario può superarla: la presa è sicura.
    [1] Ti giochi la presa: una sola carta può ancora superarla.
    [2] Ti giochi la presa: solo due carte possono ancora superarla.
   *[other] Così, per prendere, gli avversari devono salire di più.
}
reason-back-partner = Il compagno può fare questa presa: carica.
reason-no-knock = Non bussare: chiederesti al compagno la sua migliore di { $suit }, e di tornare nel seme.
reason-partner-refused = Col primo scarto il compagno ha rifiutato { $suit }.
reason-their-suit = A { $suit } sono usciti gli avversari: non fare il loro gioco.
reason-wait-with = Puoi ancora perdere { $card }: lascia che quel seme lo muovano gli altri.
reason-longer-suit = Dei due semi muovi il più lungo: hai { $count } carte di { $suit }.
reason-add-to-length = { $count ->
    [one] Si accompagna alla carta di { $suit } che hai già.
   *[other] Allunga { $suit }, dove hai già { $count } carte.
}
reason-easier-to-beat = { $count ->
    [one] Una carta può ancora superarla, e risparmiarti la presa.
   *[other] È più facile da superare: ha ancora { $count } carte sopra.
}
reason-keep-exit = Tieni { $card }: nel suo seme gli altri non hanno di più basso, e può farti cedere la mano.
reason-shed-danger = Delle due è quella che supera più carte in giro: liberatene ora, e tieni { $card }.
reason-cheaper-trick = Se la presa è tua, ti costa meno che con { $card }.
reason-shorten-suit = { $count ->
    [0] Resti piombo a { $suit }, e lì potrai scartare.
    [one] A { $suit } ti resta una carta sola: poi potrai scartare.
   *[other] A { $suit } ti restano { $count } carte: poi potrai scartare.
}
reason-rounds-up = Contano solo i punti interi, e così spesso arriva proprio il terzo che manca.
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
likelier = { $principle }: così è più facile { $event }.
event-this-trick = farla
event-own-lead = prendere e restare di mano
event-partners-lead = mandare in presa il compagno
event-last-trick = farla
event-ace-home = portare a casa { $card }
event-ace-caught = catturare { $card }
event-card-wins = fare presa con { $card }
event-suit-set-up = fare presa a { $suit } quando gli avversari non ne hanno più
event-suit-stopped = impedire agli avversari di sfilare { $suit }
event-dodge-trick = lasciare a un altro questa presa
event-dodge-last-trick = evitare l’ultima presa
event-dodge-ace = lasciare a un altro { $card }
event-card-harmless = smaltire { $card } senza farci presa
event-no-discards-on = evitare che scartino sulle tue prese a { $suit }
event-dodge-suit = non prendere più a { $suit }
event-dodge-next-trick = evitare la prossima presa
event-stops-sweep = impedire a un altro di fare tutti gli 11 punti
habit-bidding = La dichiarazione
habit-about-bidding = Conta le prese sicure e il seme lungo prima di chiamare.
habit-exchanging = Scarti e monte
habit-about-exchanging = Tieni il seme lungo e le carte di copertura, e svuota un seme debole.
habit-aces = Gli assi
habit-about-aces = Ognuno vale tre figure. Prima di giocare chiediti a chi finirà.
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
} { $result ->
    [wins] vinto { $points }
    [pays] pagato { $points }
    [even] chiuso in pari
    [charged] preso { $points }
   *[taken] fatto { $points }
}.
same-master = Allo stesso posto il Maestro ha { $result ->
    [wins] vinto { $points }
    [pays] pagato { $points }
    [even] chiuso in pari
    [charged] preso { $points }
   *[taken] fatto { $points }
}.
same-playing = Il Maestro giocherà le stesse carte…
replay-deal = Rigioca la smazzata
copy-link = Copia il link
single-thrown-in = Le carte sono andate a monte: nessuno segna.
single-deal = Smazzata singola
stop-blunders = Fermami se sbaglio
stop-blunders-about = Prima che tu butti via un punto, te lo dice.
coach-looks = Un’occhiata…
warning = Aspetta un attimo
warning-cost = Così butti via { $points }.
think-again = Ci ripenso
insist = Va bene così
odds = Riesce circa { $with } volte su 10; nell’altro modo { $without }.
odds-usually = Così di solito riesce; nell’altro modo di rado.
odds-alone = Succede circa { $count } volte su 10.
reason-ace-at-risk = La presa può andare agli altri: non buttarci { $card }.
same-reason = Stesso discorso di prima.
principle-this-trick = Questa presa va contesa
principle-own-lead = Chi prende sceglie il seme
principle-partners-lead = Fai scegliere il seme al compagno
principle-last-trick = L’ultima presa vale un asso
principle-ace-home = Gli assi vanno protetti
principle-ace-caught = Si gioca per gli assi
principle-card-wins = Le carte buone devono rendere
principle-suit-set-up = In un seme esaurito prendono anche le piccole
principle-suit-stopped = Occhio al loro seme lungo
principle-dodge-trick = Qui i punti pesano
principle-dodge-last-trick = L’ultima presa costa un asso
principle-dodge-ace = Gli assi costano più di tutto
principle-card-harmless = Liberati delle carte prima che prendano
principle-no-discards-on = Chi è piombo ti scarica i punti
principle-dodge-suit = Esci da un seme pericoloso
principle-dodge-next-trick = Pensa alla presa dopo
principle-stops-sweep = Chi prende tutto vince la smazzata
tells-busso = Col busso chiedi al compagno la migliore del seme.
tells-volo = Col volo il compagno sa che in quel seme non ne hai più.
tells-striscio = Con lo striscio il compagno sa che ne hai ancora.
tells-ace = Così il compagno sa che hai l’asso di briscola.
tells-three = Così il compagno sa che hai il tre di briscola.
tells-king = Così il compagno sa che hai il re di briscola.
tells-knight = Così il compagno sa che hai il cavallo di briscola.
tells-knave = Così il compagno sa che hai il fante di briscola.
tells-no-trump = Così il compagno sa che sei senza briscole.
card-cost = Giocare { $card } ti è costato { $points }.
why = Perché?
next-mistake = Avanti
gap-points = Punti
gap-mistakes = Errori
gap-close-calls = Scelte al limite
gap-luck = Fortuna
gap-whole = Rispetto al Maestro
gap-about = Un errore conta per quello che costa di solito. La fortuna è come stavano le carte che non vedevi.
principle-big-card-home = I punti stanno nei carichi
principle-big-card-caught = I punti stanno nei carichi
event-big-card-home = portare a casa { $card }
event-big-card-caught = catturare { $card }
reason-ambush = Tieni { $card } in agguato: l’asso di quel seme può averlo un avversario.
reason-close-call = Tra le due scelte cambia poco.
