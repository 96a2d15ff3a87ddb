//! Keys, signatures and sealed texts. Every primitive is a library's.

use std::fmt;

use base64::{Engine, prelude::BASE64_STANDARD};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use rand::RngExt;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use super::SecureRng;

/// The most that a sealed text may unpack to.
const MAX_UNPACKED_BYTES: usize = 128 * 1024;
/// Sealed texts come in steps of this many bytes, so that a length says little about a hand.
const PADDING: usize = 64;
const NONCE_BYTES: usize = 24;

/// A secret or a digest. It is hexadecimal in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bytes32(#[serde(with = "hex")] pub [u8; 32]);

impl Bytes32 {
    pub fn random(rng: &mut SecureRng) -> Bytes32 {
        Bytes32(rng.random())
    }

    /// SHA-256.
    pub fn digest(bytes: impl AsRef<[u8]>) -> Bytes32 {
        Bytes32(Sha256::digest(bytes).into())
    }

    /// The first bytes, as a number that JSON keeps exactly.
    pub const fn short(self) -> u64 {
        let [a, b, c, d, e, f, ..] = self.0;
        u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }

    /// HKDF-SHA-256 of some secrets together. Each `purpose` gives an unrelated result.
    pub fn derive(secrets: &[&[u8]], purpose: &str) -> Bytes32 {
        let mut derived = [0; 32];
        // Only asking for thousands of bytes can fail.
        let _ = Hkdf::<Sha256>::new(Some(b"tressette friends 1"), &secrets.concat())
            .expand(purpose.as_bytes(), &mut derived);
        Bytes32(derived)
    }
}

/// Bytes of any length. They are base64 in JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Blob(pub Vec<u8>);

impl TryFrom<String> for Blob {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Blob, &'static str> {
        let bytes = BASE64_STANDARD.decode(text);
        bytes.map(Blob).or(Err("this is not base64"))
    }
}

impl From<Blob> for String {
    fn from(blob: Blob) -> String {
        BASE64_STANDARD.encode(blob.0)
    }
}

/// What a device is known by at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PublicKey(pub Bytes32);

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0.0))
    }
}

impl PublicKey {
    fn point(self) -> Option<VerifyingKey> {
        VerifyingKey::from_slice(&self.0.0).ok()
    }

    pub fn has_signed(self, digest: Bytes32, signature: &[u8]) -> bool {
        let parts = self.point().zip(Signature::from_slice(signature).ok());
        parts.is_some_and(|(key, signature)| key.verify_raw(&digest.0, &signature).is_ok())
    }
}

/// A device's secret key for one table: its claim to its seat.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Bytes32", into = "Bytes32")]
pub struct Identity(SigningKey);

impl Identity {
    pub fn random(rng: &mut SecureRng) -> Identity {
        loop {
            if let Ok(identity) = Bytes32::random(rng).try_into() {
                return identity;
            }
        }
    }

    /// The key that follows from a secret.
    pub fn derived(secret: Bytes32) -> Identity {
        let next = || Identity::derived(Bytes32::digest(secret.0));
        secret.try_into().unwrap_or_else(|_| next())
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(Bytes32(self.0.verifying_key().to_bytes().into()))
    }

    /// A BIP-340 signature.
    pub fn sign(&self, digest: Bytes32, rng: &mut SecureRng) -> [u8; 64] {
        let signature = self.0.sign_raw(&digest.0, &rng.random());
        signature.map_or([0; 64], |signature| signature.to_bytes())
    }

    /// The secret that only this device and `other` can work out.
    pub fn shared_with(&self, other: PublicKey) -> Option<Bytes32> {
        let shared =
            k256::ecdh::diffie_hellman(self.0.as_nonzero_scalar(), other.point()?.as_affine());
        Some(Bytes32((*shared.raw_secret_bytes()).into()))
    }
}

impl TryFrom<Bytes32> for Identity {
    type Error = &'static str;

    fn try_from(secret: Bytes32) -> Result<Identity, &'static str> {
        let key = SigningKey::from_slice(&secret.0);
        key.map(Identity).or(Err("this is not a key"))
    }
}

impl From<Identity> for Bytes32 {
    fn from(identity: Identity) -> Bytes32 {
        Bytes32(identity.0.to_bytes().into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    /// It was not sealed with this key, or has been changed.
    Foreign,
    /// The key fits, but what is inside means nothing to this release.
    Unreadable,
}

/// Seals values as JSON, deflated, under XChaCha20-Poly1305, in base64.
#[derive(Clone, Copy)]
pub struct Cipher(pub Bytes32);

impl Cipher {
    pub fn seal(self, value: &impl Serialize, rng: &mut SecureRng) -> String {
        self.seal_bytes(&serde_json::to_vec(value).unwrap_or_default(), rng)
    }

    pub fn seal_bytes(self, json: &[u8], rng: &mut SecureRng) -> String {
        let mut packed = compress_to_vec(json, 6);
        packed.resize(packed.len().next_multiple_of(PADDING), 0);
        let nonce: [u8; NONCE_BYTES] = rng.random();
        let sealed = self.aead().encrypt(&nonce.into(), packed.as_slice());
        BASE64_STANDARD.encode([nonce.as_slice(), &sealed.unwrap_or_default()].concat())
    }

    pub fn open<T: DeserializeOwned>(self, text: &str) -> Result<T, Unopened> {
        let bytes = BASE64_STANDARD.decode(text).or(Err(Unopened::Foreign))?;
        let (&nonce, sealed) = bytes
            .split_first_chunk::<NONCE_BYTES>()
            .ok_or(Unopened::Foreign)?;
        let packed = self.aead().decrypt(&nonce.into(), sealed);
        let json =
            decompress_to_vec_with_limit(&packed.or(Err(Unopened::Foreign))?, MAX_UNPACKED_BYTES);
        serde_json::from_slice(&json.or(Err(Unopened::Unreadable))?).or(Err(Unopened::Unreadable))
    }

    fn aead(self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.0.0.into())
    }
}
