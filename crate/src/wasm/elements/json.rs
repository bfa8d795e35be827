//! Results as plain objects, by way of JSON. serde-wasm-bindgen would bring a hash map into the
//! embed, and serde_json more still.

use std::fmt::{self, Display};

use serde::ser::{Impossible, Serialize, SerializeSeq, SerializeStruct, Serializer};
use wasm_bindgen::prelude::*;

use crate::text::{push_hex, push_number};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;
}

/// `value` as plain objects, with `null` for what is missing. It may hold structs, lists, options,
/// plain enums, text, `bool`, `u8` and `u32`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let mut json = Json(String::new());
    let Ok(()) = value.serialize(&mut json);
    parse(&json.0)
}

struct Json(String);

impl Json {
    #[inline(never)]
    fn write(&mut self, text: &str) -> Result<(), Never> {
        self.0.push_str(text);
        Ok(())
    }

    /// Writes a comma, unless the list or object has just begun.
    #[inline(never)]
    fn start_item(&mut self) -> Result<(), Never> {
        let is_first = matches!(self.0.as_bytes().last(), Some(b'[' | b'{'));
        self.write(if is_first { "" } else { "," })
    }

    #[inline(never)]
    fn start_field(&mut self, key: &str) -> Result<(), Never> {
        self.start_item()?;
        self.serialize_str(key)?;
        self.write(":")
    }
}

/// Writing to a string cannot fail, and saying so removes every check from the derived code.
#[derive(Debug)]
enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl serde::ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unreachable!()
    }
}

/// The methods for the kinds of value that no result holds.
macro_rules! unused {
    ($($name:ident $(<$T:ident>)? ($($argument:ty),*) -> $output:ty;)*) => {$(
        fn $name$(<$T: Serialize + ?Sized>)?(self, $(_: $argument),*) -> Result<$output, Never> {
            unreachable!()
        }
    )*};
}

type Name = &'static str;
type Unused = Impossible<(), Never>;

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeStruct = Self;
    type SerializeMap = Unused;
    type SerializeTuple = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    fn serialize_bool(self, value: bool) -> Result<(), Never> {
        self.write(if value { "true" } else { "false" })
    }

    fn serialize_u8(self, value: u8) -> Result<(), Never> {
        self.serialize_u32(value.into())
    }

    fn serialize_u32(self, value: u32) -> Result<(), Never> {
        push_number(&mut self.0, value);
        Ok(())
    }

    fn serialize_str(self, value: &str) -> Result<(), Never> {
        self.write("\"")?;
        for character in value.chars() {
            if let '\0'..' ' | '"' | '\\' = character {
                self.write("\\u")?;
                push_hex(&mut self.0, character);
            } else {
                self.0.push(character);
            }
        }
        self.write("\"")
    }

    fn serialize_none(self) -> Result<(), Never> {
        self.write("null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Never> {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Never> {
        self.serialize_str(variant)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.write("[").map(|()| self)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Never> {
        self.write("{").map(|()| self)
    }

    unused! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i32(i32) -> ();
        serialize_i64(i64) -> ();
        serialize_u16(u16) -> ();
        serialize_u64(u64) -> ();
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(Name) -> ();
        serialize_newtype_struct<T>(Name, &T) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_map(Option<usize>) -> Unused;
        serialize_tuple(usize) -> Unused;
        serialize_tuple_struct(Name, usize) -> Unused;
        serialize_tuple_variant(Name, u32, Name, usize) -> Unused;
        serialize_struct_variant(Name, u32, Name, usize) -> Unused;
    }
}

impl SerializeSeq for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
        self.start_item()?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Result<(), Never> {
        self.write("]")
    }
}

impl SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: Name,
        value: &T,
    ) -> Result<(), Never> {
        self.start_field(key)?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Result<(), Never> {
        self.write("}")
    }
}
