//! Enums whose values people type: in flags, scripts and `settings.toml`.

/// A name that is none of those allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{given}` is not one of: {}", allowed.join(", "))]
pub struct UnknownName {
    pub(crate) given: String,
    pub(crate) allowed: Vec<&'static str>,
}

/// Finds the value that `text` names, whatever its letter case and the spaces around it.
pub fn by_name<T: Copy>(
    text: &str,
    all: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let given = text.trim();
    let mut values = all.iter().copied();
    values.find(|&value| name(value).eq_ignore_ascii_case(given)).ok_or_else(|| UnknownName {
        given: given.to_owned(),
        allowed: all.iter().copied().map(&name).collect(),
    })
}

/// Declares an enum with a name for each variant, and gives it `ALL`, `name`, `Display` and
/// `FromStr`. Stored files hold a variant's place in the list, so new variants go at the end.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $choice:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis enum $choice {
            $(
                $(#[$variant_meta])*
                #[doc = ""]
                #[doc = concat!("Its name is `", $name, "`.")]
                $variant
            ),+
        }

        impl $choice {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that people type.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::choice::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::choice::by_name(text, Self::ALL, Self::name)
            }
        }
    };
}
pub(crate) use choice;
