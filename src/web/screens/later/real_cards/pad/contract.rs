//! Who won the auction, at what, and with whom.

use yew::prelude::*;

use super::form::Props;
use crate::{
    cards::Seat,
    rules::{Contract, ReportedContract},
    stage::Speech,
    text::{self, t},
    web::ui::{choices, menu},
};

/// More names or bids than this are a menu, and not a row of buttons.
const MOST_BUTTONS: usize = 3;

impl Props {
    pub(super) fn contract(&self, ReportedContract(contract): ReportedContract) -> Html {
        let has_partner = self.options().has_partner_at(contract.bid);
        let partner =
            (has_partner != Some(false)).then(|| self.partner(contract, has_partner.is_none()));
        html! {
            <div class="bidders">{ self.bidder(contract) }{ partner }{ self.bid(contract) }</div>
        }
    }

    fn bidder(&self, contract: Contract) -> Html {
        let options = self.options();
        let seats = Seat::all(options.layout().seats);
        let names: Vec<_> = seats
            .map(|seat| (seat.to_string(), self.cast.name(seat)))
            .collect();
        let pick = self.change(move |entry, at| {
            let soloist = Seat::new(at);
            entry.set_contract(
                Contract {
                    soloist,
                    ..contract
                },
                &options,
            )
        });
        let chosen = contract.soloist.index();
        match names.len() > MOST_BUTTONS {
            true => menu("soloist", t!("role-caller"), names, chosen, &pick),
            false => choices(
                "soloist",
                t!("role-soloist"),
                String::new(),
                names,
                Some(chosen),
                pick,
            ),
        }
    }

    fn bid(&self, contract: Contract) -> Option<Html> {
        let options = self.options();
        let bids = Some(options.contracts()).filter(|bids| bids.len() > 1)?;
        let value = |bid| format!("{bid}").replace("bid ", "");
        let words = bids
            .iter()
            .map(|&bid| (value(bid), text::bid(bid)))
            .collect();
        let chosen = bids.iter().position(|&bid| bid == contract.bid);
        let pick = self.change(move |entry, at: usize| {
            entry.set_contract(
                Contract {
                    bid: bids[at],
                    ..contract
                },
                &options,
            )
        });
        if contract.bid.promise().is_some() {
            return Some(menu(
                "bid",
                t!("pad-promise"),
                words,
                chosen.unwrap_or(0),
                &pick,
            ));
        }
        let meaning = Speech::of_bid(contract.bid, options.variant()).meaning;
        let about = match options.stake(contract.bid) {
            Some(stake) => t!("with-stake", meaning = meaning, stake = stake),
            None => meaning,
        };
        Some(choices("bid", t!("pad-bid"), about, words, chosen, pick))
    }

    fn partner(&self, contract: Contract, may_be_alone: bool) -> Html {
        let others = Seat::all(self.options().layout().seats).filter(|&it| it != contract.soloist);
        let partners: Vec<_> = others
            .map(Some)
            .chain(may_be_alone.then_some(None))
            .collect();
        let name = |partner: &Option<Seat>| match *partner {
            Some(seat) => (seat.to_string(), self.cast.name(seat)),
            None => ("nobody".to_owned(), t!("pad-no-partner")),
        };
        let names = partners.iter().map(name).collect();
        let chosen = partners
            .iter()
            .position(|&it| it == self.entry.report.partner);
        let pick = self.change(move |entry, at: usize| entry.report.partner = partners[at]);
        menu(
            "partner",
            t!("role-ally"),
            names,
            chosen.unwrap_or(0),
            &pick,
        )
    }
}
