-- A wrong first try would stay in the way. Dropping an external table leaves its data alone.
DROP TABLE IF EXISTS sales;

-- Your statement goes here.
