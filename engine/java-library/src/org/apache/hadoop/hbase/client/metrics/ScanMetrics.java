package org.apache.hadoop.hbase.client.metrics;

import java.util.concurrent.atomic.AtomicLong;

/** How many rows the servers have read for a scan, and how many of those they dropped. */
public class ScanMetrics {
    public final AtomicLong countOfRowsScanned = new AtomicLong(), countOfRowsFiltered = new AtomicLong();
}
