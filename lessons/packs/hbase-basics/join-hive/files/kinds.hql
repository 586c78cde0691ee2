DROP TABLE IF EXISTS kinds;

-- Your statements go here.
-- `products` and `sales` are already declared.
