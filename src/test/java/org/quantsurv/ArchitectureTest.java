package org.quantsurv;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the code to the table in docs/architecture.md. */
class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "error",
            "work",
            "data",
            "curve",
            "kernel",
            "hazard",
            "censoring",
            "validation",
            "stacking",
            "ckqr",
            "linear",
            "ipcw",
            "io",
            "csv",
            "cli");
    private static final String CLI = "org.quantsurv.cli..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.quantsurv");

    static List<String> libraryLayers() {
        return LAYERS.subList(0, LAYERS.indexOf("cli"));
    }

    @Test
    void everyClassBelongsToALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
    }

    @ParameterizedTest
    @MethodSource("libraryLayers")
    void layerUsesNoLaterOne(String layer) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(List.of(layer)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(LAYERS.subList(LAYERS.indexOf(layer) + 1, LAYERS.size())))
                .check(PRODUCT);
    }

    @Test
    void linearSolverDoesNotUseTheKernelOne() {
        noClasses()
                .that()
                .resideInAPackage("org.quantsurv.linear..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.quantsurv.ckqr..")
                .check(PRODUCT);
    }

    @Test
    void commandLineUsesOnlyThePublicApi() {
        noClasses()
                .that()
                .resideInAPackage(CLI)
                .should()
                .dependOnClassesThat(
                        resideInAPackage("org.quantsurv..internal..").and(resideOutsideOfPackage(CLI)))
                .check(PRODUCT);
    }

    @Test
    void onlyCsvAndTheCommandLineNeedTheOptionalDependencies() {
        noClasses()
                .that()
                .resideOutsideOfPackages(CLI, "org.quantsurv.csv")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "de.siegmar..", "com.ibm.icu..")
                .check(PRODUCT);
    }

    @Test
    void libraryNeverPrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should(ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    @Test
    void nothingAsksForAGarbageCollection() {
        noClasses()
                .should()
                .callMethod(System.class, "gc")
                .orShould()
                .callMethod(Runtime.class, "gc")
                .check(PRODUCT);
    }

    @Test
    void publicSignaturesNameNoInternalType() {
        Stream<JavaCodeUnit> api = PRODUCT.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC) && !isInternal(type))
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(unit -> unit.getModifiers().contains(JavaModifier.PUBLIC));
        assertThat(api)
                .isNotEmpty()
                .filteredOn(unit -> unit.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal))
                .isEmpty();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .filteredOn(javaPackage -> !javaPackage.isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().contains(".internal");
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.quantsurv." + layer + "..").toArray(String[]::new);
    }
}
