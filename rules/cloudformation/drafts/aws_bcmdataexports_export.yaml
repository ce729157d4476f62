Version: 1
Draft: true
ResourceType: {From: aws_bcmdataexports_export, To: AWS::BCMDataExports::Export}
Properties:
  export:
    To: Export
    Type: Map
    Schema:
      data_query:
        To: DataQuery
        Type: Map
        Schema:
          query_statement: QueryStatement
          table_configurations: TableConfigurations
      description: Description
      destination_configurations:
        To: DestinationConfigurations
        Type: Map
        Schema:
          s3_destination:
            To: S3Destination
            Type: Map
            Schema:
              s3_bucket: S3Bucket
              s3_output_configurations:
                To: S3OutputConfigurations
                Type: Map
                Schema:
                  compression: Compression
                  format: Format
                  output_type: OutputType
                  overwrite: Overwrite
              s3_prefix: S3Prefix
              s3_region: S3Region
      name: Name
      refresh_cadence:
        To: RefreshCadence
        Type: Map
        Schema:
          frequency: Frequency
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ExportArn
  id: {Value: ref()}
