## The table

menu = Opzioni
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
reaction-glad-4 = Eccoti qua!
reaction-cross-0 = Madonna mia!
reaction-cross-1 = Mannaggia!
reaction-cross-2 = Peccato.
reaction-cross-3 = Che iella.
reaction-cross-4 = Uh, Gesù!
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
prompt-void = Tocca a te: non hai { $suit }, gioca quello che vuoi.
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
prompt-curtain = Passa il telefono a { $name }.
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
sum-figures = 3, 2 e figure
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
postcard = Manda il risultato in foto
postcard-stake = In palio: { $stake }
postcard-me = Io
