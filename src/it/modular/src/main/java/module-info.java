module org.quantsurv.example {
    requires org.quantsurv;
}
