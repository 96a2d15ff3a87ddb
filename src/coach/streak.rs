use crate::play::Day;

/// Runs of days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today, or that ended yesterday and can still be continued.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// `days` come in order, and may repeat. A day after `today` is left by a journey west or a
    /// wrong clock; it neither counts nor breaks the run.
    pub fn of(days: impl IntoIterator<Item = Day>, today: Day) -> Streak {
        let mut streak = Streak::default();
        let mut last = None;
        for Day(day) in days.into_iter().take_while(|&day| day <= today) {
            streak.current = match last.map(|last| day.saturating_sub(last)) {
                Some(gap @ 0..=1) => streak.current + gap,
                _ => 1,
            };
            streak.longest = streak.longest.max(streak.current);
            last = Some(day);
        }
        if last.is_some_and(|last| today.0 - last > 1) {
            Streak {
                current: 0,
                ..streak
            }
        } else {
            streak
        }
    }
}
