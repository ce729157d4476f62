Version: 1
Draft: true
ResourceType: {From: aws_glue_classifier, To: AWS::Glue::Classifier}
Properties:
  csv_classifier:
    To: CsvClassifier
    Type: Map
    Schema:
      allow_single_column: AllowSingleColumn
      contains_header: ContainsHeader
      custom_datatype_configured: CustomDatatypeConfigured
      delimiter: Delimiter
      disable_value_trimming: DisableValueTrimming
      header: Header
      quote_symbol: QuoteSymbol
  grok_classifier:
    To: GrokClassifier
    Type: Map
    Schema:
      classification: Classification
      custom_patterns: CustomPatterns
      grok_pattern: GrokPattern
  json_classifier:
    To: JsonClassifier
    Type: Map
    Schema:
      json_path: JsonPath
  xml_classifier:
    To: XMLClassifier
    Type: Map
    Schema:
      classification: Classification
      row_tag: RowTag
Attributes:
  id: {Value: ref()}
# Unmapped: csv_classifier.custom_datatypes, csv_classifier.serde, name
