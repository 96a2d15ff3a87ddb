//! The weights file: a tag; a byte each for the number of blocks in the trunk, the critic and the
//! stranger, 0 for none; then for each layer a scale and a bias for each output (little-endian
//! `f32`) and a signed byte for each weight, input by input. `training/model.py` writes it.

use super::{Block, Dense, Inputs, Network, Sparse, Trunk, WIDTH};
use crate::bots::BotError;

const TAG: &[u8] = b"tressette-weights-4\n";

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], BotError> {
        self.0
            .split_off(..count)
            .ok_or(BotError::BadWeights("the file is cut short"))
    }

    fn numbers<const N: usize>(&mut self) -> Result<[f32; N], BotError> {
        let (words, _) = self.bytes(4 * N)?.as_chunks();
        let numbers = std::array::from_fn(|at| f32::from_le_bytes(words[at]));
        let sane = numbers.iter().all(|number| number.abs() < 1e3);
        sane.then_some(numbers)
            .ok_or(BotError::BadWeights("a number is out of range"))
    }

    fn dense<const N: usize>(&mut self) -> Result<Dense<N>, BotError> {
        let (scale, bias) = (self.numbers()?, self.numbers()?);
        let (pairs, _) = self.bytes(WIDTH * N)?.as_chunks::<N>().0.as_chunks::<2>();
        let weights = pairs
            .iter()
            .map(|rows| std::array::from_fn(|at| rows.each_ref().map(|row| row[at].cast_signed())));
        Ok(Dense {
            weights: weights.collect(),
            scale,
            bias,
        })
    }

    fn sparse(&mut self, inputs: usize) -> Result<Sparse, BotError> {
        let (scale, bias) = (self.numbers::<WIDTH>()?, self.numbers()?);
        let (rows, _) = self.bytes(inputs * WIDTH)?.as_chunks::<WIDTH>();
        let weights = rows
            .iter()
            .map(|row| std::array::from_fn(|at| f32::from(row[at].cast_signed()) * scale[at]));
        Ok(Sparse {
            weights: weights.collect(),
            bias,
        })
    }

    fn blocks(&mut self, count: u8) -> Result<Vec<Block>, BotError> {
        let block = |_| {
            Ok(Block {
                own: self.dense()?,
                pooled: self.dense()?,
                out: self.dense()?,
            })
        };
        (0..count).map(block).collect()
    }

    fn trunk(&mut self, blocks: u8) -> Result<Trunk, BotError> {
        let (suit, table) = (
            self.sparse(Inputs::PER_SUIT)?,
            self.sparse(Inputs::OF_TABLE)?,
        );
        Ok(Trunk {
            suit,
            table,
            blocks: self.blocks(blocks)?,
            head: self.dense()?,
        })
    }

    fn depths(&mut self) -> Result<[u8; 3], BotError> {
        match self.0.split_off(..TAG.len()) {
            Some(TAG) => self
                .bytes(3)
                .map(|depths| [depths[0], depths[1], depths[2]]),
            _ => Err(BotError::BadWeights("it is not a weights file")),
        }
    }
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, BotError> {
        let mut file = Reader(bytes);
        let [trunk, critic, stranger] = file.depths()?;
        let network = Network {
            trunk: file.trunk(trunk)?,
            bridge: file.dense()?,
            hidden: file.sparse(Inputs::HIDDEN_PER_SUIT)?,
            critic: file.blocks(critic)?,
            critic_head: file.dense()?,
            stranger: (stranger > 0).then(|| file.trunk(stranger)).transpose()?,
        };
        file.0
            .is_empty()
            .then_some(network)
            .ok_or(BotError::BadWeights("the file is too long"))
    }
}
