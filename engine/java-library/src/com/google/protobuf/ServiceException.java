package com.google.protobuf;

// HBase 1's checkHBaseAvailable declares it and HBase 2's does not. Unchecked, it suits the programs of both.
public class ServiceException extends RuntimeException {
    public ServiceException(String message) { super(message); }
}
