//! A backup as JSON Lines: a header, then each table's name and columns followed by its rows as
//! arrays, and last the number of rows and the SHA-256 of the lines before.
//!
//! The checksum leaves out line endings and blank lines, which editors and mail change. The first
//! release wrote none.

use std::io::{self, BufRead, Write};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    BackupError,
    row::{Cell, Row},
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Cell>),
    Header {
        dvaoka_backup: u32,
        schema: i64,
        /// Said at both ends, so that damage to one cannot pass the file off as having none.
        #[serde(default)]
        checksum: bool,
    },
    Table {
        table: String,
        columns: Vec<String>,
    },
    End {
        rows: u64,
        sha256: Option<String>,
    },
}

pub struct Writer<W> {
    output: W,
    hash: Sha256,
    table: &'static str,
    rows: u64,
}

impl<W: Write> Writer<W> {
    pub fn begin(output: W, schema: i64) -> io::Result<Self> {
        let mut writer = Self { output, hash: Sha256::new(), table: "", rows: 0 };
        writer.line(&Line::Header { dvaoka_backup: FORMAT, schema, checksum: true })?;
        Ok(writer)
    }

    pub fn write(&mut self, table: &'static str, row: Row) -> io::Result<()> {
        if table != self.table {
            self.table = table;
            self.line(&Line::Table { table: table.into(), columns: row.columns })?;
        }
        self.rows += 1;
        self.line(&Line::Row(row.cells))
    }

    /// Gives the number of rows.
    pub fn finish(mut self) -> io::Result<u64> {
        self.line(&Line::End { rows: self.rows, sha256: Some(checksum(&self.hash)) })?;
        self.output.flush()?;
        Ok(self.rows)
    }

    fn line(&mut self, line: &Line) -> io::Result<()> {
        let text = serde_json::to_string(line)?;
        self.hash.update(&text);
        writeln!(self.output, "{text}")
    }
}

/// What a file holds, or what is wrong with it.
pub enum Item {
    /// The rows that follow are of this table.
    Table {
        name: String,
        columns: Vec<String>,
    },
    Row(Vec<Cell>),
    Fault(BackupError),
}

pub struct Reader<R> {
    input: R,
    /// The lines that have been read ahead, the last first.
    ahead: Vec<Vec<u8>>,
    /// The number of the line last given, from 1.
    pub line: usize,
    /// The last migration that the backup's database had.
    pub schema: i64,
    has_checksum: bool,
    hash: Sha256,
    rows: u64,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// Reads the header.
    pub fn begin(input: R, latest_schema: i64) -> Result<Self, BackupError> {
        let mut reader = Self {
            input,
            ahead: Vec::new(),
            line: 0,
            schema: 0,
            has_checksum: false,
            hash: Sha256::new(),
            rows: 0,
            ended: false,
        };
        let text = reader.next_line()?.unwrap_or_default();
        reader.hash.update(&text);
        match serde_json::from_slice(&text) {
            Ok(Line::Header { dvaoka_backup, schema, .. })
                if dvaoka_backup > FORMAT || schema > latest_schema =>
            {
                Err(BackupError::Newer)
            }
            Ok(Line::Header { dvaoka_backup: FORMAT, schema: schema @ 1.., checksum }) => {
                Ok(Self { schema, has_checksum: checksum, ..reader })
            }
            _ => Err(BackupError::Damaged(1)),
        }
    }

    pub fn next_item(&mut self) -> io::Result<Option<Item>> {
        let Some(text) = self.next_line()? else {
            let is_cut_short = !std::mem::replace(&mut self.ended, true);
            return Ok(is_cut_short.then(|| Item::Fault(BackupError::Damaged(self.line + 1))));
        };
        let item = match serde_json::from_slice(&text).ok().filter(|_| !self.ended) {
            Some(Line::Table { table, columns }) => Item::Table { name: table, columns },
            Some(Line::Row(cells)) => Item::Row(cells),
            Some(Line::End { rows, sha256 }) => {
                self.ended = true;
                if rows != self.rows {
                    Item::Fault(BackupError::Damaged(self.line))
                } else if sha256 != self.has_checksum.then(|| checksum(&self.hash)) {
                    Item::Fault(BackupError::Changed)
                } else {
                    return self.next_item();
                }
            }
            Some(Line::Header { .. }) | None => Item::Fault(BackupError::Damaged(self.line)),
        };
        self.rows += u64::from(text.starts_with(b"["));
        self.hash.update(&text);
        Ok(Some(item))
    }

    /// The next line that is not blank. It may end in LF, CR LF or CR.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        loop {
            while let Some(line) = self.ahead.pop() {
                self.line += 1;
                let text = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&line).trim_ascii();
                if !text.is_empty() {
                    return Ok(Some(text.to_vec()));
                }
            }
            let mut text = Vec::new();
            if self.input.read_until(b'\n', &mut text)? == 0 {
                return Ok(None);
            }
            let lines = text.trim_ascii_end().rsplit(|&byte| byte == b'\r');
            self.ahead = lines.map(<[u8]>::to_vec).collect();
        }
    }
}

fn checksum(hash: &Sha256) -> String {
    STANDARD.encode(hash.clone().finalize())
}
