package org.apache.hadoop.mapreduce.filecache;

import biglab.Settings;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Files that are shipped to every task. Job.addCacheFile has replaced it. */
@Deprecated
public class DistributedCache {
    public static void addCacheFile(URI file, Configuration conf) {
        Settings.add(conf, MRJobConfig.CACHE_FILES, file.toString());
    }
    public static void addCacheArchive(URI archive, Configuration conf) {
        Settings.add(conf, "mapreduce.job.cache.archives", archive.toString());
    }
    public static void setCacheFiles(URI[] files, Configuration conf) {
        conf.unset(MRJobConfig.CACHE_FILES);
        for (URI file : files) addCacheFile(file, conf);
    }
    public static URI[] getCacheFiles(Configuration conf) throws IOException {
        String[] names = conf.getTrimmedStrings(MRJobConfig.CACHE_FILES);
        URI[] files = new URI[names.length];
        for (int i = 0; i < files.length; i++) files[i] = URI.create(names[i]);
        return files.length == 0 ? null : files;
    }
    public static Path[] getLocalCacheFiles(Configuration conf) throws IOException {
        String[] names = conf.getTrimmedStrings("mapreduce.job.cache.local.files");
        Path[] files = new Path[names.length];
        for (int i = 0; i < files.length; i++) files[i] = new Path(names[i]);
        return files.length == 0 ? null : files;
    }
    public static void createSymlink(Configuration conf) {}
}
