## Rules. Each line is a paragraph, and underscores stress a word.

rules = Regole
rules-cards-heading = Le carte, dalla più forte
rules-order =
    La prima cosa da imparare è l’ordine: il 3 e il 2 battono l’asso.
    { $game ->
        [calabrasella] Sotto ogni carta c’è il suo valore in punti. L’ultima presa ne vale altri 3: in tutto 35 punti a smazzata.
       *[other] Sotto ogni carta c’è il suo valore in punti. L’ultima presa ne vale un altro: in tutto 11 punti e due terzi a smazzata.
    }
rules-courts =
    { $pack ->
        [french] Tra le figure, K è il re, Q la donna e J il fante.
        [sicilian] Tra le figure, R è il re, C il cavallo e F il fante, che in Sicilia è la donna.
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
rules-call-out = La partita può finire anche a metà smazzata: si chiama fuori e vince chi, tra punteggio, accusi e punti interi già presi, arriva a { $target }.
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
    Se prende di sicuro il compagno, carica con un asso o una figura. Se prendono gli altri, dai una scartina.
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
        [5] I cinque ricevono otto carte a testa.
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
glossary-trick = Presa: Una carta per giocatore; la vince la briscola più alta o, se non ce ne sono, la più forte del seme di uscita.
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
glossary-soloist = Solista: Chi gioca contro tutti gli altri.
glossary-stock = Tallone: Il mazzo da cui si pesca.
glossary-suits = Denari, coppe, spade, bastoni: I quattro semi; nel mazzo francese quadri, cuori, picche e fiori.
glossary-courts = Re, cavallo, fante: Nell’angolo R, C e F. Il re ha la corona, il cavallo ha il suo cavaliere, il fante sta in piedi.
