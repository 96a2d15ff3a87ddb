## A challenge

challenge = Izazov
challenge-with = Izazov: { $names }
challenge-pitch = Niste slobodni u isto vrijeme? Odigrajte iste karte i usporedite
challenge-about = Odigraj nekoliko dijeljenja protiv botova, bez savjeta i vraćanja poteza, pa pošalji poveznicu. Prijatelj dobiva iste karte na istom mjestu.
challenge-deals = Dijeljenja
challenge-friend = Prijatelj
challenge-from = { $name } te izaziva!
challenge-from-friend = Prijatelj te izaziva!
challenge-terms = { $game }, { $count ->
        [one] { $count } dijeljenje
       *[other] { $count } dijeljenja
    } s istim kartama i na istom mjestu. Botovi: { $level }.
challenge-bots-changed = No ažuriranje je promijenilo botove, pa se bodovi neće uspoređivati.
challenge-finish = Izazov
challenge-won = Izazov je tvoj!
challenge-drawn = Neriješeno.
challenge-lost = { $name } dobiva izazov.
challenge-alike = Odigrali ste jednako.
challenge-fork = { $when }: prva razlika. Ti: { $own }. { $name }: { $theirs }.
challenge-bot-fork = { $when }: prvi je drukčije odigrao bot, { $bot }. Kod tebe: { $own }. Za drugim stolom ({ $name }): { $theirs }.
challenge-other-bots = Botovi su se promijenili s ažuriranjem, pa ti i { $name } nemate iste i bodovi se ne uspoređuju. Oboje ažurirajte aplikaciju i pokrenite novi izazov.
challenge-not-compared = { $name }: drugi botovi, bez usporedbe
challenge-audited = Svaki je potez ponovno odigran, a botovi potvrđuju svoje.
challenge-audit-failed = U poveznici bot igra potez koji ovdje ne igra, pa rezultat možda nije pošten.
challenge-send = Tko otvori tvoju poveznicu, igra iste karte. Za usporedbu otvori poveznicu koju ti pošalje natrag.
challenge-send-back = Pošalji svoju poveznicu natrag da se vidi rezultat, ili je proslijedi nekom drugom.
challenge-message = { $game }: možeš li bolje s istim kartama?
challenge-again = Novi izazov
rival-damaged = Poveznica ovog izazova izmijenjena je ili odrezana. Zatraži je ponovno i kopiraj je cijelu.
rival-newer = Ovaj izazov dolazi iz novije inačice aplikacije. Ponovno učitaj stranicu da se ažurira.
rival-illegal = Potezi u ovoj poveznici nisu cijeli izazov odigran po pravilima.
open-record = Otvori
