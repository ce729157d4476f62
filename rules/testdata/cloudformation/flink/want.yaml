AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  Kinesisanalyticsv2ApplicationMainLoggingERLEMHQAWA:
    Type: AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption
    Properties:
      ApplicationName:
        Ref: Kinesisanalyticsv2ApplicationMainXLZIPOZSEG
      CloudWatchLoggingOption:
        LogStreamARN: arn:aws:logs:us-east-1:111122223333:log-group:jobs:log-stream:main
  Kinesisanalyticsv2ApplicationMainXLZIPOZSEG:
    Type: AWS::KinesisAnalyticsV2::Application
    Properties:
      ApplicationConfiguration:
        ApplicationCodeConfiguration:
          CodeContent:
            S3ContentLocation:
              BucketARN: arn:aws:s3:::jobs
              FileKey: example
              ObjectVersion: example
          CodeContentType: ZIPFILE
        ApplicationEncryptionConfiguration:
          KeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          KeyType: CUSTOMER_MANAGED_KEY
        ApplicationSnapshotConfiguration:
          SnapshotsEnabled: true
        EnvironmentProperties:
          PropertyGroups:
            - PropertyGroupId: example
              PropertyMap:
                team: web
        FlinkApplicationConfiguration:
          CheckpointConfiguration:
            CheckpointInterval: 1
            CheckpointingEnabled: true
            ConfigurationType: CUSTOM
            MinPauseBetweenCheckpoints: 1
          MonitoringConfiguration:
            ConfigurationType: CUSTOM
            LogLevel: DEBUG
            MetricsLevel: APPLICATION
          ParallelismConfiguration:
            AutoScalingEnabled: true
            ConfigurationType: CUSTOM
            Parallelism: 1
            ParallelismPerKPU: 1
        VpcConfigurations:
          - SecurityGroupIds:
              - sg-0123456789abcdef0
            SubnetIds:
              - subnet-0123456789abcdef0
      ApplicationDescription: example
      ApplicationMode: INTERACTIVE
      ApplicationName: example
      RuntimeEnvironment: FLINK-1_20
      ServiceExecutionRole: arn:aws:iam::111122223333:role/app
      Tags:
        - Key: team
          Value: web
  Kinesisanalyticsv2ApplicationTextJNSTWFGLFM:
    Type: AWS::KinesisAnalyticsV2::Application
    Properties:
      ApplicationConfiguration:
        ApplicationCodeConfiguration:
          CodeContent:
            TextContent: SELECT 1
          CodeContentType: PLAINTEXT
      ApplicationName: text
      RuntimeEnvironment: ZEPPELIN-FLINK-3_0
      ServiceExecutionRole: arn:aws:iam::111122223333:role/app
Outputs:
  Id:
    Value:
      Fn::Sub: arn:${AWS::Partition}:kinesisanalytics:${AWS::Region}:${AWS::AccountId}:application/${Kinesisanalyticsv2ApplicationMainXLZIPOZSEG}
