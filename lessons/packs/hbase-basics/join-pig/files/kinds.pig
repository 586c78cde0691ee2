run tables.pig

-- Your statements go here.
