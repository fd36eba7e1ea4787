/** Survival curves from censored data by kernel and linear quantile regression. */
module org.quantsurv {
    requires transitive org.jspecify;
    requires ch.randelshofer.fastdoubleparser;
    requires com.google.gson;

    // These jars declare no module, so Java names them after their files.
    requires commons.math3;
    requires ejml.core;
    requires ejml.ddense;

    // Only the csv package and the command line use these.
    requires static com.ibm.icu;
    requires static de.siegmar.fastcsv;
    requires static info.picocli;
    requires static java.desktop;

    exports org.quantsurv.censoring;
    exports org.quantsurv.ckqr;
    exports org.quantsurv.csv;
    exports org.quantsurv.curve;
    exports org.quantsurv.data;
    exports org.quantsurv.error;
    exports org.quantsurv.hazard;
    exports org.quantsurv.io;
    exports org.quantsurv.ipcw;
    exports org.quantsurv.linear;
    exports org.quantsurv.validation;
    exports org.quantsurv.work;
}
