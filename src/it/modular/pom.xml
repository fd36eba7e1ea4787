<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.quantsurv.example</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>modular</artifactId>
  <description>An application on the module path that requires only the library.</description>

  <properties>
    <!-- The test starts the application in a JVM of its own, since Surefire would resolve modules for it. -->
    <surefire.useModulePath>false</surefire.useModulePath>
  </properties>
</project>
