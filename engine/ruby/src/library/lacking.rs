//! The names that real Ruby has and we do not. Using one is not the student's mistake, and the error must say so.

use alloc::format;

use super::among;
use crate::{Exception, Value};

const FUNCTIONS: &str = "Complex Hash JSON Pathname Rational URI __FILE__ __method__ at_exit autoload binding \
    caller catch eval exec exit! fork gets global_variables load local_variables open putc readline readlines \
    require_relative spawn srand system test throw trap private public java_package include_class";

const CONSTANTS: &str = "ARGF ARGV Base64 BasicObject Benchmark BigDecimal Bignum Complex Date DateTime Digest \
    Dir ENV Encoding Errno Fiber File FileUtils Fixnum GC IO IRB JRUBY_VERSION Marshal Method Module Mutex \
    ObjectSpace OpenStruct Process Queue Rational RUBY_PLATFORM RUBY_VERSION Pathname EOFError SystemCallError STDIN \
    Set Signal StringIO Struct Thread";

const OBJECT: &str = "display enum_for extend frozen? hash instance_eval instance_exec instance_variable_get \
    instance_variable_set instance_variables java_class method methods object_id public_methods respond_to? \
    singleton_class singleton_methods to_enum to_java to_json";

const ENUMERABLE: &str = "chunk chunk_while collect_concat each_entry lazy minmax_by one? slice_after \
    slice_before slice_when to_set";

const NUMERIC: &str = "abs2 coerce denominator infinite? magnitude nonzero? numerator quo rationalize remainder \
    to_c to_r";

/// The methods of each class's values.
const METHODS: &[(&str, &[&str])] = &[
    ("Integer", &[NUMERIC, "[] allbits? anybits? bit_length nobits? size"]),
    ("Float", &[NUMERIC, "next_float prev_float"]),
    (
        "String",
        &["+@ -@ ascii_only? byteslice codepoints crypt dump each_codepoint encode encode! encoding force_encoding \
        getbyte oct scrub setbyte slice! sum to_c to_java_string to_r tr_s undump unicode_normalize valid_encoding?"],
    ),
    ("Symbol", &["[] capitalize downcase empty? id2name match next slice succ swapcase upcase"]),
    (
        "Array",
        &[
            ENUMERABLE,
            "assoc bsearch combination fill permutation rassoc repeated_combination \
        repeated_permutation rindex slice!",
        ],
    ),
    (
        "Hash",
        &[
            ENUMERABLE,
            "< <= > >= assoc compare_by_identity default default_proc fetch_values flatten rassoc rehash \
        default_proc= replace shift to_hash to_proc transform_keys transform_values",
        ],
    ),
    ("Range", &[ENUMERABLE, "bsearch"]),
    ("Enumerator", &[ENUMERABLE, "next peek rewind with_object"]),
    (
        "Time",
        &["asctime ctime dst? getgm gmtoff to_time getlocal gmt_offset httpdate iso8601 localtime \
        monday? tuesday? wednesday? thursday? friday? saturday? sunday? rfc2822 round subsec to_a \
        to_date to_datetime to_r tv_nsec tv_sec tv_usec utc_offset xmlschema"],
    ),
    ("Regexp", &["casefold? named_captures names options"]),
    ("MatchData", &["begin end length named_captures names offset regexp size string values_at"]),
    ("Proc", &["arity binding curry lambda? parameters source_location"]),
    ("Exception", &["backtrace cause exception full_message name"]),
    (
        "Class",
        &["< <= > >= ancestors allocate class_eval const_get constants instance_methods new superclass \
        acos asin atan atan2 cbrt hypot tan tanh parse strptime srand new_seed union last_match MIN DIG"],
    ),
];

pub fn lacking_function(name: &str) -> Option<Exception> {
    (among(name, FUNCTIONS) || among(name, OBJECT)).then(|| Exception::unsupported(format!("Ruby's {name}")))
}

pub fn lacking_constant(name: &str) -> Option<Exception> {
    among(name, CONSTANTS).then(|| Exception::unsupported(format!("Ruby's {name}")))
}

/// The error for a method that nobody answered.
pub fn missing_method(receiver: &Value, name: &str) -> Exception {
    let class = receiver.built_in_class();
    let lists = METHODS.iter().find(|(known, _)| *known == class).map_or(&[][..], |(_, lists)| lists);
    let real = lists.iter().chain([&OBJECT]).any(|list| among(name, list));
    match receiver {
        Value::Class(class) if real => Exception::unsupported(format!("{class}.{name}")),
        _ if real => Exception::unsupported(format!("{}#{name}", receiver.class_name())),
        Value::Class(class) if name.starts_with(char::is_uppercase) => {
            Exception::unknown_name("NameError", name, format!("uninitialized constant {class}::{name}"))
        }
        _ => receiver.no_method(name),
    }
}
