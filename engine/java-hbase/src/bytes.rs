//! The conversions of `Bytes` that a mapper makes for every cell.

use base::bytes::{to_bytes_binary, to_string_binary};
use jvm::{Ref, natives};

natives! { pub NATIVES, vm;
    "org.apache.hadoop.hbase.util.Bytes" {
        "toBytes" (text: Ref) => vm.encode_utf8(text)?;
        "decode" (bytes: Ref, offset: i32, length: i32) => vm.decode_utf8(bytes, vm.range(bytes, offset, length)?)?;
        "number" (value: i64, width: usize) => vm.new_bytes(&value.to_be_bytes()[8 - width..]);
        "escape" (bytes: Ref) => to_string_binary(vm.bytes(bytes)?);
        "toBytesBinary" (text: Ref) => to_bytes_binary(vm.text(text)?.as_bytes());
    }
}
