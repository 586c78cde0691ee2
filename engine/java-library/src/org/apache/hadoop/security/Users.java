package org.apache.hadoop.security;

import biglab.Hdfs;
import java.io.IOException;
import java.security.*;
import org.apache.hadoop.conf.Configuration;

/** Who a program says that it is. Without Kerberos, HDFS believes it. */
public class UserGroupInformation {
    private final String name;

    private UserGroupInformation(String name) { this.name = name; }
    public static UserGroupInformation createRemoteUser(String name) { return new UserGroupInformation(name); }
    public static UserGroupInformation getCurrentUser() throws IOException { return createRemoteUser(Hdfs.user()); }
    public static UserGroupInformation getLoginUser() throws IOException { return createRemoteUser(Hdfs.login()); }
    public static void setLoginUser(UserGroupInformation user) { Hdfs.actor = user.name; }
    public static void setConfiguration(Configuration conf) {}
    public static boolean isSecurityEnabled() { return false; }
    public String getUserName() { return name; }
    public String getShortUserName() { return name; }
    public <T> T doAs(PrivilegedAction<T> action) {
        String before = Hdfs.actor;
        Hdfs.actor = name;
        try {
            return action.run();
        } finally {
            Hdfs.actor = before;
        }
    }
    public <T> T doAs(PrivilegedExceptionAction<T> action) throws IOException, InterruptedException {
        String before = Hdfs.actor;
        Hdfs.actor = name;
        try {
            return action.run();
        } catch (IOException | InterruptedException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new RuntimeException(e);
        } finally {
            Hdfs.actor = before;
        }
    }
    public String toString() { return name + " (auth:SIMPLE)"; }
}

public class AccessControlException extends IOException {
    public AccessControlException(String message) { super(message); }
}
