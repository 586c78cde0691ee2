import java.util.*;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

public class Letters extends GenericUDTF {
    @Override
    public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        List<ObjectInspector> types = new ArrayList<>();
        types.add(PrimitiveObjectInspectorFactory.javaIntObjectInspector);
        types.add(PrimitiveObjectInspectorFactory.javaStringObjectInspector);
        return ObjectInspectorFactory.getStandardStructObjectInspector(Arrays.asList("place", "letter"), types);
    }

    @Override
    public void process(Object[] arguments) throws HiveException {
        String word = arguments[0].toString();
        for (int i = 0; i < 2; i++) forward(new Object[] {i, word.substring(i, i + 1)});
    }

    @Override
    public void close() {}
}
