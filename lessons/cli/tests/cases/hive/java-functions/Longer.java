import java.util.*;
import org.apache.hadoop.hive.ql.exec.*;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.*;

public class Longer extends GenericUDF {
    private ListObjectInspector list;
    private IntObjectInspector least;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        if (arguments.length != 2) throw new UDFArgumentLengthException("longer takes two arguments");
        list = (ListObjectInspector) arguments[0];
        least = (IntObjectInspector) arguments[1];
        return ObjectInspectorFactory.getStandardListObjectInspector(PrimitiveObjectInspectorFactory.javaStringObjectInspector);
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
        List<String> kept = new ArrayList<>();
        StringObjectInspector item = (StringObjectInspector) list.getListElementObjectInspector();
        for (Object each : list.getList(arguments[0].get())) {
            String word = item.getPrimitiveJavaObject(each);
            if (word.length() > least.get(arguments[1].get())) kept.add(word);
        }
        return kept;
    }

    @Override
    public String getDisplayString(String[] children) { return "longer"; }
}
