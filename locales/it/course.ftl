## The course and its drills. $d, $c, $s and $b are the suits of the pack in use.

courses = Corsi
other-lessons = Una lezione ciascuno, per chi conosce le carte
course-of = Il corso di { $game }
course-passed = Passi fatti: { $count } su { $all }
course-next = { $game }, passo { $count } di { $all }
course-go = Avanti: { $title }
course-skip = Saltalo
course-test = Mettimi alla prova
course-test-about = Ogni risposta giusta vale i passi fin lì. Alla prima sbagliata ci si ferma.
course-done = Hai finito il corso.
course-new-cards = Riprova con altre carte
part-lesson = Lezione
part-drill = Esercizio
part-deal = Al tavolo
course-step-pack = Le quaranta carte
course-step-tricks = Chi prende
course-step-following = Che cosa puoi giocare
course-step-points = Contare i punti
course-step-first-deal = La prima volta al tavolo
course-step-declarations = Punti già in mano
course-step-signals = Tre parole per il compagno
course-step-leading = La prima carta
course-step-answering = Rispondere al compagno
course-step-guarding = Proteggere 2 e asso
course-step-counting = Contare un seme
course-step-counting-briscola = Contare le carte uscite
course-step-top = Chi comanda adesso
course-step-last-trick = Le ultime carte
course-step-club = Batti quelli del circolo
course-step-alone = Uno contro due
course-step-defending = Due contro uno
course-step-taking = Prendere o lasciare
course-read-suits = Il mazzo ha quaranta carte, in quattro semi: { $d }, { $c }, { $s } e { $b }. Questi sono i quattro assi.
course-read-courts = { step-pack-courts }
course-read-suit-led =
    Prende solo il seme di uscita. Qui si è usciti col 5 di { $c }.
    Il 3 comanda a { $s }, ma non gli serve a niente: prende il re di { $c }.
course-read-follow =
    Se hai una carta del seme di uscita devi giocarla: si dice rispondere al seme. Non c’è obbligo di prendere.
    Se non ne hai, giochi quello che vuoi, ma non puoi prendere.
course-read-worth =
    Si gioca per i punti che stanno nelle prese. L’asso ne vale 3; il 3, il 2 e le figure 1; le altre niente.
    L’ultima presa ne vale altri 3: in tutto sono 35.
course-read-sides =
    Si gioca in tre. Tutte le prese di una distribuzione fanno una smazzata.
    In ognuna uno può offrirsi di giocare contro gli altri due: lui è il solista, loro i difensori. Vince chi fa la maggior parte dei 35 punti.
course-read-count =
    Un seme ha dieci carte. Togli quelle già giocate e le tue, e sai quante ne restano in giro.
    Quando non ne resta nessuna, se esci in quel seme prendi anche con la più bassa.
course-read-count-briscola =
    Le briscole sono dieci. Togli quelle già giocate e le tue, e sai quante ne restano in giro.
    Meno ne restano, meno rischi a uscire con un asso.
course-read-top =
    Uscito il 3, in quel seme comanda il 2. Dopo il 2 tocca all’asso, e poi al re.
    Tieni d’occhio le carte alte che cadono: un re può essere diventato una presa sicura.
course-read-top-briscola =
    Uscito l’asso di briscola, il tre di briscola non lo batte più nessuno. Dopo il tre tocca al re.
    Tieni d’occhio le briscole alte che cadono.
course-read-ending =
    Chi ha contato, verso la fine sa che cosa hanno gli altri. In questo esercizio le loro carte sono scoperte.
    Prova a mente ogni uscita, e ricorda che l’ultima presa vale di suo.
course-read-ending-briscola =
    Finito il tallone, chi ha contato conosce le tre carte dell’altro. In questo esercizio sono scoperte.
    Prova a mente ogni uscita: quali carte gli mangi, e quali ti mangia lui?
course-read-order = In ogni seme comanda l’asso, e subito dopo il tre. Seguono re, { $knight } e { $knave }, poi 7, 6, 5, 4 e 2.
course-read-trick =
    Uno esce con una carta e l’altro ci mette quella che vuole: è una presa. La fa la più alta del seme di uscita, e chi prende esce di nuovo.
    Qui si è usciti col 5 di { $c }, che batte il re di un altro seme.
course-read-trumps =
    Ogni volta che si mescola, un seme diventa briscola, e batte tutte le carte degli altri.
    Se la briscola è a { $s }, questo 2 si mangia l’asso di { $c }.
course-read-card-points =
    Si gioca per i punti che stanno nelle prese: asso 11, tre 10, re 4, { $knight } 3, { $knave } 2.
    Le altre non valgono niente. I punti sono 120: con 61 si vince.
course-read-stock =
    Si tengono tre carte a testa, e le altre restano coperte: il tallone. Dopo ogni presa si pesca, prima chi ha preso.
    Giocare tutto il mazzo è una smazzata. Non c’è mai obbligo di rispondere, cioè di giocare il seme di uscita.
course-read-taking =
    Una carta si prende in due modi: con una più alta del suo seme, o con una briscola. Con briscola a { $s }, questo re lo prendono sia l’asso sia il 2.
    Meglio l’asso: metti al sicuro i suoi 11 punti, e la briscola ti resta.
course-deal-first =
    Ora una smazzata intera: dieci carte a testa, dieci prese, 11 punti. Pensa a una cosa sola: gli assi sulle prese del compagno, le scartine su quelle degli altri.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-first-briscola =
    Ora una smazzata intera. Pensa a una cosa sola: esci con carte che non valgono niente, e aspetta che i punti vengano da te.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-lead =
    In questa smazzata esci tu. Trova il tuo seme lungo, apri lì, e tornaci quando prendi.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-answer =
    In questa smazzata esce il compagno. Se bussa, metti la tua carta migliore e torna nel seme.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-guard =
    In questa smazzata hai un 2 con una sola scartina a proteggerlo. Trovalo, e butta da altri semi finché non esce quel 3.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-count =
    In questa smazzata hai asso e re di un seme, senza il 3. Segui solo quel seme: quante ne restano, e chi comanda?
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-alone =
    Con queste carte si va da soli: di’ «Gioco». Scarta dal seme più debole, e cerca di tenere una presa sicura per l’ultima.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-defend =
    Senza un 3 non si va da soli: di’ «Passo». L’altro difensore diventa il tuo compagno: gli assi sulle sue prese, e al solista le carte che non valgono niente.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-thrift =
    In questa smazzata usa una briscola solo se nella presa ci sono punti, e non uscire con assi o tre finché girano briscole.
    Se stai per sbagliare di grosso, l’allenatore ti ferma.
course-deal-win =
    Ultimo passo. Il bot da circolo conta le carte, e stavolta l’allenatore non ti ferma. Vinci due smazzate, facendo più di metà dei punti delle carte. Puoi riprovare quanto vuoi.
course-deal-win-again =
    E una. Vincine un’altra, così non si dirà che erano le carte.
drills = Esercizi
drills-pitch = Domande rapide, da smazzate vere
drills-about = Non finiscono mai: smetti quando vuoi.
revision = Ripasso
revision-due = Da rivedere: { $count }
revision-ask = Viene da una tua partita, e qui c’era di meglio. Adesso che cosa fai?
drill-wrong = No.
drill-any = Una qualsiasi
drill-none = Nessuna
drill-trumps = Briscola: { $suit }
drill-trick = Presa { $count } di { $all }
drill-row-trick = Sul tavolo, con l’uscita a sinistra
drill-row-hand = Le tue carte
drill-row-pile = Le carte che hai preso
drill-row-partner = Compagno
drill-row-opponent = Avversario
drill-row-aside = Con l’ultima presa
drill-ask-name = Trova { $card }.
drill-why-name = { $pack ->
    [french] K è il re, Q la donna, J il fante.
    [triestine] Il re è il 13, il cavallo il 12, il fante l’11.
   *[other] R è il re, C il cavallo, F il fante in piedi.
}
drill-ask-winner = Si è usciti con la carta a sinistra. Quale prende?
drill-why-winner = { $case ->
    [trump] Prende la briscola più alta: { $right }.
   *[other] Si va a { $suit }, e prende la più alta: { $right }.
}
drill-ask-follow = Tocca a te. Quale carta puoi giocare?
drill-why-follow = { $case ->
    [none] Si va a { $suit } e non ne hai: giochi quella che vuoi.
   *[other] Si va a { $suit }, e ne hai una sola: { $right }.
}
drill-ask-take = Quale delle tue carte farebbe questa presa?
drill-why-take = { $case ->
    [none] Non hai una carta più alta di quel seme, né una briscola che la batta.
    [trump] Ci vuole la briscola: { $right }.
   *[other] Basta una più alta dello stesso seme: { $right }.
}
drill-ask-pile = { $game ->
    [tressette] Quanti terzi valgono queste carte?
   *[other] Quanti punti valgono queste carte?
}
drill-why-pile = { $game ->
    [briscola] { $sum } = { $number }. Asso 11, tre 10, figure 4, 3 e 2.
    [calabrasella] { $sum } = { $number }. L’asso vale 3; il 3, il 2 e le figure 1.
   *[other] { $sum } = { $number } terzi; in punti, { $points }. L’asso vale 3 terzi; il 3, il 2 e le figure 1.
}
drill-ask-declare = Quanti punti accusa questa mano?
drill-why-declare = { $case ->
    [none] Nessuno: non c’è napoletana, e nemmeno tre assi, tre due o tre tre.
   *[other] { $sum }: { $number } punti.
}
drill-ask-word = Esci, e giochi { $card }. Quale parola puoi dire?
drill-why-word = { $case ->
    [volo] Volo: è la tua ultima carta di { $suit }.
   *[other] Striscio: hai altre carte di { $suit }.
}
drill-ask-busso = Il compagno gioca { $card } e bussa. Quale carta ti chiede?
drill-why-busso = La tua migliore a { $suit }: { $right }.
drill-watch-left = Conta le carte di { $suit } che passano.
drill-ask-left = Quante carte di { $suit } restano in giro, tolte le giocate e le tue?
drill-why-left = Su dieci, { $first } sono uscite e tu ne hai { $second }. In giro: { $number }.
drill-watch-top = Guarda quali carte alte di { $suit } escono.
drill-ask-top = Qual è la carta più alta di { $suit } che non è ancora uscita?
drill-why-top = Comanda questa, perché sopra non resta niente: { $right }.
drill-ask-ending = Esci tu, e gli altri giocano in quest’ordine. Con quale carta fate più punti?
drill-why-ending = { $game ->
    [tressette] L’uscita giusta: { $right }. Terzi da qui alla fine: { $first }, invece di { $second }.
   *[other] L’uscita giusta: { $right }. Punti da qui alla fine: { $first }, invece di { $second }.
}
tour-pitch = Dodici città, e chi ci gioca ogni sera
