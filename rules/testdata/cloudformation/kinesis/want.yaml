AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  KinesisFirehoseDeliveryStreamHttpHttpEndpointConfiguration0AccessKey:
    Type: String
    Description: The secret written at main.tf:186
    NoEcho: true
Resources:
  KinesisFirehoseDeliveryStreamHttpSWIRPDFMCB:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      DeliveryStreamName: http
      DeliveryStreamType: DirectPut
      HttpEndpointDestinationConfiguration:
        BufferingHints:
          IntervalInSeconds: 60
          SizeInMBs: 1
        CloudWatchLoggingOptions:
          Enabled: true
          LogGroupName: firehose
          LogStreamName: delivery
        EndpointConfiguration:
          AccessKey:
            Ref: KinesisFirehoseDeliveryStreamHttpHttpEndpointConfiguration0AccessKey
          Name: vendor
          Url: https://example.com/in
        ProcessingConfiguration:
          Enabled: true
          Processors:
            - Parameters:
                - ParameterName: LambdaArn
                  ParameterValue: arn:aws:lambda:us-east-1:111122223333:function:app
              Type: Lambda
        RequestConfiguration:
          CommonAttributes:
            - AttributeName: env
              AttributeValue: prod
          ContentEncoding: GZIP
        RetryOptions:
          DurationInSeconds: 60
        RoleARN: arn:aws:iam::111122223333:role/app
        S3BackupMode: AllData
        S3Configuration:
          BucketARN: arn:aws:s3:::example-data
          BufferingHints:
            IntervalInSeconds: 60
            SizeInMBs: 64
          CloudWatchLoggingOptions:
            Enabled: true
            LogGroupName: firehose
            LogStreamName: delivery
          CompressionFormat: GZIP
          EncryptionConfiguration:
            KMSEncryptionConfig:
              AWSKMSKeyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          ErrorOutputPrefix: errors/
          Prefix: data/
          RoleARN: arn:aws:iam::111122223333:role/app
        SecretsManagerConfiguration:
          Enabled: true
          RoleARN: arn:aws:iam::111122223333:role/app
          SecretARN: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
  KinesisFirehoseDeliveryStreamLakeRJDBINDTRT:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      DeliveryStreamName: lake
      DeliveryStreamType: KinesisStreamAsSource
      ExtendedS3DestinationConfiguration:
        BucketARN: arn:aws:s3:::example-data
        BufferingHints:
          IntervalInSeconds: 60
          SizeInMBs: 64
        CloudWatchLoggingOptions:
          Enabled: true
          LogGroupName: firehose
          LogStreamName: delivery
        CompressionFormat: GZIP
        CustomTimeZone: UTC
        DynamicPartitioningConfiguration:
          Enabled: true
          RetryOptions:
            DurationInSeconds: 60
        EncryptionConfiguration:
          KMSEncryptionConfig:
            AWSKMSKeyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        ErrorOutputPrefix: errors/
        FileExtension: ".gz"
        Prefix: data/
        ProcessingConfiguration:
          Enabled: true
          Processors:
            - Parameters:
                - ParameterName: LambdaArn
                  ParameterValue: arn:aws:lambda:us-east-1:111122223333:function:app
              Type: Lambda
        RoleARN: arn:aws:iam::111122223333:role/app
        S3BackupConfiguration:
          BucketARN: arn:aws:s3:::example-data
          BufferingHints:
            IntervalInSeconds: 60
            SizeInMBs: 64
          CloudWatchLoggingOptions:
            Enabled: true
            LogGroupName: firehose
            LogStreamName: delivery
          CompressionFormat: GZIP
          EncryptionConfiguration:
            KMSEncryptionConfig:
              AWSKMSKeyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          ErrorOutputPrefix: errors/
          Prefix: data/
          RoleARN: arn:aws:iam::111122223333:role/app
        S3BackupMode: Enabled
      KinesisStreamSourceConfiguration:
        KinesisStreamARN:
          Fn::GetAtt:
            - KinesisStreamClicksRSCZMEWKBF
            - Arn
        RoleARN: arn:aws:iam::111122223333:role/app
      Tags:
        - Key: Team
          Value: web
  KinesisFirehoseDeliveryStreamOrcJLLKCOEFVU:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      DeliveryStreamName: orc
      DeliveryStreamType: DirectPut
      ExtendedS3DestinationConfiguration:
        BucketARN: arn:aws:s3:::example-data
        BufferingHints:
          IntervalInSeconds: 60
          SizeInMBs: 64
        CompressionFormat: UNCOMPRESSED
        DataFormatConversionConfiguration:
          Enabled: true
          InputFormatConfiguration:
            Deserializer:
              HiveJsonSerDe:
                TimestampFormats:
                  - millis
          OutputFormatConfiguration:
            Serializer:
              OrcSerDe:
                BlockSizeBytes: 67108864
                Compression: ZLIB
                DictionaryKeyThreshold: 0.5
                FormatVersion: V0_12
                StripeSizeBytes: 8388608
          SchemaConfiguration:
            DatabaseName: web
            RoleARN: arn:aws:iam::111122223333:role/app
            TableName: clicks
            VersionId: LATEST
        RoleARN: arn:aws:iam::111122223333:role/app
        S3BackupConfiguration:
          BucketARN: arn:aws:s3:::example-data
          BufferingHints:
            IntervalInSeconds: 60
            SizeInMBs: 10
          CompressionFormat: UNCOMPRESSED
          RoleARN: arn:aws:iam::111122223333:role/app
        S3BackupMode: Enabled
  KinesisFirehoseDeliveryStreamParquetYILDLUJGIF:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      DeliveryStreamEncryptionConfigurationInput:
        KeyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        KeyType: CUSTOMER_MANAGED_CMK
      DeliveryStreamName: parquet
      DeliveryStreamType: DirectPut
      ExtendedS3DestinationConfiguration:
        BucketARN: arn:aws:s3:::example-data
        BufferingHints:
          IntervalInSeconds: 300
          SizeInMBs: 64
        CompressionFormat: UNCOMPRESSED
        DataFormatConversionConfiguration:
          Enabled: true
          InputFormatConfiguration:
            Deserializer:
              OpenXJsonSerDe:
                CaseInsensitive: false
                ColumnToJsonKeyMappings:
                  ts: timestamp
                ConvertDotsInJsonKeysToUnderscores: true
          OutputFormatConfiguration:
            Serializer:
              ParquetSerDe:
                BlockSizeBytes: 67108864
                Compression: GZIP
                EnableDictionaryCompression: true
                MaxPaddingBytes: 0
                PageSizeBytes: 65536
                WriterVersion: V2
          SchemaConfiguration:
            CatalogId: "111122223333"
            DatabaseName: web
            Region: us-east-1
            RoleARN: arn:aws:iam::111122223333:role/app
            TableName: clicks
            VersionId: "2"
        RoleARN: arn:aws:iam::111122223333:role/app
        S3BackupMode: Disabled
  KinesisFirehoseDeliveryStreamV4HttpBXATAXJQRR:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      DeliveryStreamName: v4-http
      DeliveryStreamType: DirectPut
      HttpEndpointDestinationConfiguration:
        BufferingHints:
          IntervalInSeconds: 300
          SizeInMBs: 5
        EndpointConfiguration:
          Url: https://example.com/in
        RetryOptions:
          DurationInSeconds: 300
        S3BackupMode: FailedDataOnly
        S3Configuration:
          BucketARN: arn:aws:s3:::example-data
          BufferingHints:
            IntervalInSeconds: 300
            SizeInMBs: 5
          CompressionFormat: UNCOMPRESSED
          RoleARN: arn:aws:iam::111122223333:role/app
  KinesisFirehoseDeliveryStreamV4S3DFNMZSMXLE:
    Type: AWS::KinesisFirehose::DeliveryStream
    Properties:
      DeliveryStreamName: v4-s3
      DeliveryStreamType: DirectPut
      S3DestinationConfiguration:
        BucketARN: arn:aws:s3:::example-data
        BufferingHints:
          IntervalInSeconds: 60
          SizeInMBs: 64
        CloudWatchLoggingOptions:
          Enabled: true
          LogGroupName: firehose
          LogStreamName: delivery
        CompressionFormat: GZIP
        EncryptionConfiguration:
          KMSEncryptionConfig:
            AWSKMSKeyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        ErrorOutputPrefix: errors/
        Prefix: data/
        RoleARN: arn:aws:iam::111122223333:role/app
  KinesisStreamClicksRSCZMEWKBF:
    Type: AWS::Kinesis::Stream
    Properties:
      DesiredShardLevelMetrics:
        - IncomingBytes
      MaxRecordSizeInKiB: 2048
      Name: clicks
      RetentionPeriodHours: 48
      ShardCount: 2
      StreamEncryption:
        EncryptionType: KMS
        KeyId: alias/aws/kinesis
      StreamModeDetails:
        StreamMode: PROVISIONED
      Tags:
        - Key: Team
          Value: web
  KinesisStreamConsumerAppGCHLXEWWPB:
    Type: AWS::Kinesis::StreamConsumer
    Properties:
      ConsumerName: app
      StreamARN:
        Fn::GetAtt:
          - KinesisStreamClicksRSCZMEWKBF
          - Arn
      Tags:
        - Key: Team
          Value: web
  KinesisStreamOnDemandSCEWXWLQEL:
    Type: AWS::Kinesis::Stream
    Properties:
      Name: on-demand
      RetentionPeriodHours: 24
      StreamModeDetails:
        StreamMode: ON_DEMAND
