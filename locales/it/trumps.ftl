
## Briscola

tell-names-trumps = { $you ->
    [yes] Scegli
   *[no] { $name } sceglie
} la briscola: { $suit }.
do-name-trumps = Fai briscola a { $suit }.
goal-wins = { $wins ->
    [one] mano secca
   *[other] a { $wins } vittorie
}
rules-wins = { $wins ->
    [one] Chi vince per primo una smazzata vince la partita.
   *[other] Chi vince per primo { $wins } smazzate vince la partita.
}
trumps = Briscola
trumps-are = Briscola: { $suit }.
turned-is = Sotto il tallone: { $card }. Carte da pescare: { $count }.
called-is = Carta chiamata: { $card }.
drawn-next = Prossime da pescare: { $cards }.
promised = Quota { $points }
role-caller = Chiamante
role-ally = Socio
defenders = Gli altri
word-revealed = Eccomi!
word-ace = Asso
word-three = Tre
word-king = Re
word-knight = Cavallo
word-knave = Fante
word-no-trump = Niente
meaning-ace = di briscola
meaning-three = di briscola
meaning-king = di briscola
meaning-knight = di briscola
meaning-knave = di briscola
meaning-no-trump = briscola
meaning-rank = Lo chiamo
meaning-points = punti
sign = Segno
sign-about = Scegli il segno, poi gioca. Deve essere vero per le carte che ti restano, e lo vedono tutti.
do-sign = Fai il segno «{ $word }» e gioca { $card }.
prompt-any = Tocca a te: gioca ciò che vuoi.
prompt-blind = Gioca ciò che vuoi: la briscola si dice dopo.
prompt-blindfolded = { $name } sceglie la briscola. Poi potrai guardare.
prompt-maraffa = Hai la maraffa: gioca { $card } e segni 3.
prompt-bid-rank = Che carta chiami? Oppure passa.
prompt-bid-points = Alza i punti, oppure passa.
prompt-trumps = Scegli la briscola.
prompt-trumps-calling = Scegli la briscola. Il socio è chi ha: { $rank }.
prompt-partner = Chiama una carta: chi ce l’ha è il tuo socio segreto.
prompt-partner-trumps = Chiama una carta: fa la briscola e il socio.
refuse-sign = Con quella carta il segno sarebbe falso.
refuse-trumps-first = Prima scegli la briscola.
tell-partners = { $you ->
    [yes] Tu e { $names } giocate insieme.
   *[no] { $names } giocano insieme.
}
tell-alone = { $you ->
    [yes] La carta era tua: giochi contro tutti.
   *[no] { $name } aveva la carta in mano: gioca contro tutti.
}
bidders-win = { $you ->
    [yes] { $count ->
        [0] Hai battuto gli altri quattro
       *[other] Tu e { $names } ce l’avete fatta
    }
   *[no] { $count ->
        [one] { $names } batte gli altri quattro
       *[other] { $names } ce l’hanno fatta
    }
}
bidders-lose = { $you ->
    [yes] { $count ->
        [0] Non ce l’hai fatta
       *[other] Tu e { $names } non ce l’avete fatta
    }
   *[no] { $count ->
        [one] { $names } non ce l’ha fatta
       *[other] { $names } non ce l’hanno fatta
    }
}
deal-won = { $you ->
    [yes] La smazzata è tua
   *[no] La smazzata va a { $name }
}
deal-tied = Patta: la smazzata non va a nessuno
deals-won = Smazzate vinte
sum-threes = Tre
sum-courts = Figure
took-threes = { $count ->
    [one] un tre
   *[other] { $count } tre
}
took-courts = { $count ->
    [one] 1 figura
   *[other] { $count } figure
}
meld-maraffa = Maraffa
link-not-analysed = Una smazzata scritta di { $game } non si può analizzare.
pad-promise = Punti promessi
pad-no-partner = Nessuno: contro tutti
pad-no-maraffa = Nessuno
pad-every-trick = Tutte le prese
pad-every-trick-about = Si paga il doppio.
setting-last_hand = Ultime tre carte
setting-auction = Asta
setting-first_trick = Primo giro
choice-shown = Si guardano
choice-hidden = Coperte
choice-ranks = A carte
choice-points = A punti
choice-open = Briscola nota
choice-blind = Giro morto
about-last_hand = { $last_hand ->
    [hidden] I compagni non si guardano mai le carte.
   *[shown] In quattro, finito il tallone, i compagni si guardano le carte.
}
about-auction = { $auction ->
    [points] Si sale di punti, da 61. Chi vince chiama la carta che vuole.
   *[ranks] Si scende di carta in carta. Dopo il due si sale di punti.
}
about-first_trick = { $first_trick ->
    [blind] La briscola si dice con le prime cinque carte in tavola, e decide quella presa.
   *[open] La briscola si dice prima di giocare.
}
glossary-trumps = Briscola: Il seme che batte tutti gli altri.
glossary-turned = Carta scoperta: A Briscola, quella girata sotto il tallone. Fa la briscola, e si pesca per ultima.
glossary-carico = Carico: A Briscola un asso o un tre, che valgono 11 e 10. «Caricare» è metterne uno sulla presa.
glossary-signs = Segni: Il modo in cui a Briscola i compagni si dicono che briscole hanno.
glossary-maraffa = Maraffa: A Marafone, asso, due e tre di briscola in mano a chi l’ha scelta. Si dice anche cricca.
glossary-caller = Chiamante: In cinque, chi vince l’asta. Chi ha la carta chiamata è il suo socio segreto.
glossary-blind = Giro morto: Il primo giro, quando si gioca senza sapere la briscola.
habit-trumps = Le briscole
habit-about-trumps = Guarda quanto vale la presa prima di spenderci una briscola.
habit-loading = Caricare
habit-about-loading = Carica quando la presa è vostra di sicuro, e non dare punti a chi gioca dopo di te.

## Le ragioni dell’allenatore

tactic-all-alike = Una carta vale l’altra.
tactic-maraffa = Hai asso, due e tre di briscola: uscendo d’asso segni i 3 della maraffa.
tactic-take-plain = { $count ->
    [0] Ti assicuri una presa con punti, senza spendere briscole.
   *[other] Ti assicuri { $count } punti, senza spendere briscole.
}
tactic-trump-in = { $count ->
    [0] Con questa briscola ti assicuri una presa con punti.
   *[other] Con questa briscola ti assicuri { $count } punti.
}
tactic-make-sure = Ti assicuri una presa che porta punti.
tactic-load = La presa è vostra di sicuro: carica.
tactic-load-on-trust = Per ora la presa è vostra: mettici dei punti.
tactic-do-not-overtake = La presa è vostra di sicuro: non andare sopra.
tactic-give-nothing = La presa è persa: vai liscio.
tactic-keep-out-of-reach = Dopo di te gioca un avversario: tieni al sicuro { $card }.
tactic-give-less = Se prendono gli altri, con { $card } regaleresti di più.
tactic-save-trump = Tieni { $card }: una briscola può darti poi una presa più ricca.
tactic-lower-trump = Spendi la briscola più bassa, e tieni { $card }.
tactic-lead-blank = Esci liscio e senza briscola: non rischi niente.
tactic-lead-winner = Nessun avversario può superarti.
tactic-lead-big-card = Solo una briscola può superarla: prova a portarne a casa i punti adesso.
tactic-draw-trumps = Batti briscola: chi ce l’ha deve rispondere.
tactic-lose-for-turned = Chi perde questa presa pesca { $card }.
tactic-contest = Per ora è la carta più forte: prova a prendere.
tactic-avoid-lead = Lascia questa presa, che vale poco: chi la fa deve uscire.
tactic-stay-hidden = Tieni { $card }: se la giochi, tutti vedono che il socio sei tu.
tactic-make-void = Resti senza { $suit }, e lì potrai tagliare.
tactic-hold-higher = Tieni { $card }, che delle due è la più alta.
tactic-hold-master = Tieni { $card }: nel suo seme ormai è la più alta.
tactic-keep-blank = Tieni { $card }: è il liscio da dare su una presa che non puoi fare.
tactic-longest-suit = A { $suit } hai { $count } carte, e non hai un seme più lungo.
tactic-no-long-suit = Non hai un seme con più di { $count } carte da fare briscola.
tactic-top-cards = Dei dodici pezzi (3, 2 e assi) { $count ->
    [0] non ne hai nessuno
   *[other] ne hai { $count }
}.

## Marafone

game-marafone = Marafone
pitch-marafone = Il Tressette romagnolo, con la briscola
counting-marafone = { counting-tressette }
word-declare-marafone = Maraffa
sum-declared-marafone = Maraffa
about-opening-marafone = { $opening ->
    [lot] Il primo mazziere si tira a sorte.
   *[four-of-coins] Nella prima smazzata sceglie la briscola ed esce chi ha il quattro di denari (quadri).
}
rules-deal-marafone =
    Si gioca in quattro, a coppie, coi compagni uno di fronte all’altro. Dieci carte a testa, cinque alla volta.
    Chi segue il mazziere sceglie il seme di _briscola_ ed esce. Fino ad allora il suo compagno non guarda le carte.
    { $opening ->
        [lot] Il primo mazziere si tira a sorte.
       *[four-of-coins] Nella prima smazzata sceglie ed esce chi ha il quattro di denari.
    }
rules-tricks-marafone =
    Chi è di mano gioca una carta qualsiasi e gli altri ne aggiungono una a testa. Chi ha quel seme deve rispondere; chi non ce l’ha gioca ciò che vuole, senza obbligo di tagliare.
    Prende la briscola più alta o, se non ce ne sono, la carta più forte del seme di uscita. Chi prende esce.
rules-score-marafone =
    I compagni uniscono le prese e contano i terzi; quelli che non fanno un punto si perdono. In tutto sono 11 punti.
    _Maraffa_: chi sceglie la briscola, ne ha asso, due e tre ed esce con quell’asso segna 3 punti in più. La dichiara il tavolo per te.
rules-advice-marafone =
    Fai briscola nel seme più lungo, e battila finché hai le migliori.
    Liberati presto di un seme corto: poi anche la briscola più bassa può prendere un asso.
lesson-marafone = Marafone
lesson-about-marafone = La briscola e la maraffa
step-marafone-trumps = Il Marafone è il Tressette con la briscola, un seme che batte gli altri tre. Nella prima smazzata la sceglie chi ha questa carta.
step-marafone-name = Hai cinque carte di { $c }, con le tre migliori. Falle briscola.
step-marafone-maraffa = Asso, due e tre di briscola sono la maraffa. Esci d’asso e segni 3 punti.
step-marafone-void = Di { $d } hai una carta sola. Giocala, e ti liberi del seme.
step-marafone-trump = Ora non puoi rispondere, e per prendere basta una briscola bassa. Taglia.
step-marafone-done = Una briscolina ha battuto il due. I punti si contano come a Tressette, e si va a 41.

## Tressette a chiamare

game-tressette-a-chiamare = Tressette a chiamare
pitch-tressette-a-chiamare = In cinque, col socio segreto
counting-tressette-a-chiamare = Ogni parte somma i terzi; quelli che avanzano si perdono. A chi ha chiamato servono 6 punti.
prompt-bid-tressette-a-chiamare = Chiami un socio, o giochi contro tutti?
meaning-chiamo-tressette-a-chiamare = Un socio
meaning-solo-tressette-a-chiamare = Contro quattro
rules-deal-tressette-a-chiamare =
    Si gioca in cinque, con otto carte a testa. Dopo il mazziere ognuno parla una volta, e passa o sale: prima _chiamo_, poi _solo_. Se passano tutti, dà le carte il prossimo.
    _Chiamo_: chiami un tre che ti manca, o un due se li hai tutti e quattro. Chi ce l’ha è il tuo socio e sta zitto: gli altri lo scoprono quando la carta cade.
    _Solo_: giochi contro gli altri quattro.
    Esce chi segue il mazziere. Ognuno tiene le sue prese finché non si sa chi gioca con chi.
rules-score-tressette-a-chiamare =
    Ogni parte somma i terzi; quelli che non fanno un punto si perdono. A chi ha chiamato servono 6 punti su 11.
    Se li fa, il chiamante vince 2, il socio 1, e gli altri pagano 1 a testa. Il solo vince 8, e gli altri pagano 2 a testa. Se non li fa, si paga al contrario.
    Con tutte le prese da una parte si paga il doppio.
rules-advice-tressette-a-chiamare =
    Chiama il tre del seme in cui hai il due o l’asso.
    Guarda chi carica sulle prese del chiamante. Finché non sai chi è con te, gli assi non darli a nessuno.
lesson-chiamare = Tressette a chiamare
lesson-about-chiamare = In cinque, col socio segreto
step-chiamare-five = Si gioca in cinque, con otto carte a testa. Uno chiama un socio, e quei due giocano contro gli altri tre.
step-chiamare-bid = Hai quattro pezzi, ben più della media. Di’ «chiamo».
step-chiamare-call = Chiama il tre che manca al tuo due e al tuo asso di { $c }. Chi è il socio lo saprà solo lui.
step-chiamare-lead = Esci col tre di { $d }, che nessuno batte, e guarda chi ti dà punti.
step-chiamare-find = Qualcuno ti ha dato un asso. Un amico? Esci con la più bassa di { $c } e vedi chi ha il tre.
step-chiamare-done = Ecco il tuo socio. Con 6 punti su 11 tu vinci 2, il socio 1, e gli altri pagano 1 a testa.

## Briscola

game-briscola = Briscola
pitch-briscola = In due, in tre o in quattro
counting-briscola = Il mazzo vale 120 punti: vince la smazzata chi ne fa di più.
preset-italian = All’italiana
preset-briskula = Briškula
preset-about-italian = In due, in senso antiorario, a due smazzate vinte.
preset-about-briskula = Come in Istria e in Dalmazia: in senso orario, a quattro smazzate vinte.
about-players-briscola = { $players ->
    [3] Ognuno per sé, tolto il due di bastoni.
    [4] A coppie, coi compagni uno di fronte all’altro.
   *[2] Testa a testa.
}
about-target-briscola = { $target ->
    [1] Decide una smazzata sola.
   *[other] Vince la partita chi arriva a { $target } smazzate vinte.
}
about-signals-briscola = { $signals ->
    [off] I compagni non si fanno segni.
   *[on] In quattro, dopo la prima presa, puoi far segno di avere una briscola alta o nessuna, senza mentire. Lo vedono tutti.
}
expected-points-briscola = Punti attesi, su 120
points-made-briscola = { $points } su 120
rules-order-briscola =
    La prima cosa da imparare è l’ordine: comanda l’asso, poi il tre, e il due è l’ultimo.
    Sotto ogni carta c’è il suo valore. In tutto sono 120 punti, e l’ultima presa non vale nulla.
rules-deal-briscola =
    { $players ->
        [3] Si gioca in tre, ognuno per sé, tolto il due di bastoni.
        [4] Si gioca in quattro, a coppie, coi compagni uno di fronte all’altro.
       *[2] Si gioca in due.
    } Tre carte a testa. La successiva si gira sotto le altre, il _tallone_: il suo seme è _briscola_, e si pesca per ultima.
    Esce chi segue il mazziere. Dopo ogni presa pesca chi l’ha fatta, poi gli altri, senza far vedere la carta.
    { $players ->
        [4] { $last_hand ->
            [hidden] { "" }
           *[shown] Finito il tallone, i compagni si guardano le ultime tre carte.
        }
       *[other] { "" }
    }
rules-tricks-briscola =
    Chi è di mano gioca una carta e gli altri ne aggiungono una a testa. Puoi giocare _qualsiasi_ carta: non c’è obbligo di rispondere né di tagliare.
    Prende la briscola più alta o, se non ce ne sono, la carta più forte del seme di uscita. Chi prende esce.
rules-signals-briscola = In quattro, dalla seconda presa, giocando puoi fare un segno: che hai l’asso, il tre, il re, il cavallo o il fante di briscola, o che non ne hai nessuna. Deve essere vero, e lo vedono tutti.
rules-score-briscola = Vince la smazzata chi fa più punti. Se in testa si è pari, come 60 a 60, non va a nessuno.
rules-advice-briscola =
    Esci liscio. Un carico è più al sicuro quando giochi per ultimo.
    Non spendere una briscola su una presa vuota: tienine una per i carichi degli altri.
lesson-briscola = Briscola
step-briscola-order = A Briscola comanda l’asso, che vale 11, poi il tre, che vale 10. Le figure valgono 4, 3 e 2, le altre niente.
step-briscola-trumps = Sotto il tallone c’è questa carta: la briscola è a { $s }, e batte ogni altro seme. Non c’è obbligo di rispondere.
step-briscola-take = È uscito un re. Prendilo con l’asso: sono 15 punti.
step-briscola-lead = Avete pescato una carta a testa, senza mostrarla. Esci con una che non vale niente e non è briscola.
step-briscola-trump = Quel tre vale 10. Il tuo due è la briscola più bassa di tutte, ma basta.
step-briscola-done = Hai 25 punti. Sui 120 del mazzo, per vincere ne servono 61.

## Briscola chiamata

game-briscola-chiamata = Briscola chiamata
pitch-briscola-chiamata = In cinque, con l’asta e il socio segreto
counting-briscola-chiamata = Il mazzo vale 120 punti. A chi ha chiamato servono quelli promessi, e almeno 61.
sweep-about-cappotto-briscola-chiamata = Tutti i 120 punti da una parte
rules-order-briscola-chiamata = { rules-order-briscola }
rules-tricks-briscola-chiamata = { rules-tricks-briscola }
rules-deal-briscola-chiamata =
    Si gioca in cinque, con otto carte a testa. L’asta parte dopo il mazziere e gira finché ne resta uno: chi passa è fuori. Se passano tutti, dà le carte il prossimo.
    { $auction ->
        [points] Ognuno promette più punti di chi lo precede, da 61 a 120. Chi vince chiama la carta che vuole, e quel seme è _briscola_.
       *[ranks] Ognuno chiama una carta più bassa, dall’asso fino al due, e promette 61 punti. Dopo il due si chiama il due a più punti. Chi vince dice il seme di _briscola_, e così chiama quella carta di briscola.
    }
    Chi ha la carta chiamata è il socio e sta zitto: gli altri lo scoprono quando cade. Chi si chiama in mano gioca contro tutti, in segreto.
    { $first_trick ->
        [blind] Esce chi segue il mazziere. La briscola si dice solo con le prime cinque carte in tavola, e decide quella presa.
       *[open] Esce chi segue il mazziere.
    }
rules-score-briscola-chiamata =
    Se fanno i punti promessi, il chiamante vince 2, il socio 1, e gli altri pagano 1 a testa. Chi si è chiamato in mano vince 4. Se non li fanno, si paga al contrario.
    Con tutti i 120 punti da una parte si paga il doppio.
rules-advice-briscola-chiamata =
    Chiama con un seme lungo che abbia l’asso o il tre, e chiedi la più alta che ti manca.
    Da socio, aiuta senza scoprirti troppo presto. Contro il chiamante, carica solo se sai chi prende.
lesson-chiamata = Briscola chiamata
lesson-about-chiamata = L’asta e il socio segreto
step-chiamata-five = È la Briscola in cinque: otto carte a testa e niente tallone. Chi vince l’asta sceglie la briscola e chiama un socio.
step-chiamata-bid = Vuoi la briscola a { $d }. Nell’asta il seme non si dice: chiama la carta più alta che ti manca.
step-chiamata-lower = Un altro è sceso al re. La carta dopo ({ $knight }) ce l’hai tu: scendi al { $knave }.
step-chiamata-name = L’asta è tua. Di’ { $d }: chi ha questa carta è il tuo socio, e non lo dirà.
step-chiamata-lead = Esci col 5 di { $s }, che non vale niente, e aspetta.
step-chiamata-done = La carta chiamata ha preso un asso e ti ha mostrato il socio. Insieme vi servono 61 punti su 120.
