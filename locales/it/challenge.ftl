## A challenge

challenge = Sfida
challenge-with = Sfida con { $names }
challenge-pitch = Orari diversi? Giocate le stesse carte, poi il confronto
challenge-about = Gioca qualche smazzata contro i bot, senza consigli e senza annullare, e manda il link. Chi lo riceve ha le stesse carte, allo stesso posto.
challenge-deals = Smazzate
challenge-friend = Amico
challenge-from = { $name } ti sfida!
challenge-from-friend = Un amico ti sfida!
challenge-terms = { $game }, { $count ->
        [one] una smazzata
       *[other] { $count } smazzate
    } con le stesse carte e allo stesso posto. Bot: { $level }.
challenge-bots-changed = Ma un aggiornamento ha cambiato i bot: i vostri punti non si confrontano.
challenge-finish = La sfida
challenge-won = Hai vinto la sfida!
challenge-drawn = Pari.
challenge-lost = { $name } vince la sfida.
challenge-alike = L’avete giocata allo stesso modo.
challenge-fork = { $when }: la prima differenza. Tu: { $own }. { $name }: { $theirs }.
challenge-bot-fork = { $when }: la prima differenza è di un bot, { $bot }. Con te: { $own }. Con { $name }: { $theirs }.
challenge-other-bots = Con un aggiornamento i bot sono cambiati, e a te e a { $name } non sono toccati gli stessi: i punti non si confrontano. Aggiornate l’app tutti e due e lanciate una nuova sfida.
challenge-not-compared = { $name }: altri bot, niente confronto
challenge-audited = Ogni mossa è stata rigiocata, e i bot confermano le loro.
challenge-audit-failed = Nel link un bot fa una mossa che qui non fa: il risultato potrebbe non essere regolare.
challenge-send = Chi apre il tuo link gioca le stesse carte. Per il confronto, apri il link che ti rimanda.
challenge-send-back = Rimanda il tuo link per far vedere com’è andata, o giralo a qualcun altro.
challenge-message = { $game }: sai fare di meglio con le stesse carte?
challenge-again = Una nuova sfida
rival-damaged = Il link di questa sfida è stato modificato o tagliato. Fattelo rimandare, e copialo per intero.
rival-newer = Questa sfida viene da una versione più recente dell’app. Ricarica la pagina per aggiornarla.
rival-illegal = Le mosse di questo link non sono una sfida intera giocata secondo le regole.
open-record = Apri
