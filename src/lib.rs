//! The bundled languages.
#![no_std]
