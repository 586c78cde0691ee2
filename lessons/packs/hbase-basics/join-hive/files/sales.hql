-- This clears away an earlier try.
-- An external table's data is not deleted.
DROP TABLE IF EXISTS sales;

-- Your statement goes here.
