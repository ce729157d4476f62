AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  IotTopicRuleCloudwatchAlarmUXKWCMAZRL:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: cloudwatch_alarm
      TopicRulePayload:
        Actions:
          - CloudwatchAlarm:
              AlarmName: example
              RoleArn: arn:aws:iam::111122223333:role/app
              StateReason: example
              StateValue: ALARM
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          CloudwatchAlarm:
            AlarmName: example
            RoleArn: arn:aws:iam::111122223333:role/app
            StateReason: example
            StateValue: ALARM
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleCloudwatchLogsAGZLNCLZDY:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: cloudwatch_logs
      TopicRulePayload:
        Actions:
          - CloudwatchLogs:
              BatchMode: true
              LogGroupName: example
              RoleArn: arn:aws:iam::111122223333:role/app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          CloudwatchLogs:
            BatchMode: true
            LogGroupName: example
            RoleArn: arn:aws:iam::111122223333:role/app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleCloudwatchMetricLCSNQRXOCB:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: cloudwatch_metric
      TopicRulePayload:
        Actions:
          - CloudwatchMetric:
              MetricName: example
              MetricNamespace: example
              MetricTimestamp: example
              MetricUnit: example
              MetricValue: example
              RoleArn: arn:aws:iam::111122223333:role/app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          CloudwatchMetric:
            MetricName: example
            MetricNamespace: example
            MetricTimestamp: example
            MetricUnit: example
            MetricValue: example
            RoleArn: arn:aws:iam::111122223333:role/app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleDynamodbTHRSMZLMZU:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: dynamodb
      TopicRulePayload:
        Actions:
          - DynamoDB:
              HashKeyField: example
              HashKeyType: STRING
              HashKeyValue: example
              PayloadField: example
              RangeKeyField: example
              RangeKeyType: STRING
              RangeKeyValue: example
              RoleArn: arn:aws:iam::111122223333:role/app
              TableName: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          DynamoDB:
            HashKeyField: example
            HashKeyType: STRING
            HashKeyValue: example
            PayloadField: example
            RangeKeyField: example
            RangeKeyType: STRING
            RangeKeyValue: example
            RoleArn: arn:aws:iam::111122223333:role/app
            TableName: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleDynamodbv2JIPMNJPAYO:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: dynamodbv2
      TopicRulePayload:
        Actions:
          - DynamoDBv2:
              PutItem:
                TableName: example
              RoleArn: arn:aws:iam::111122223333:role/app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          DynamoDBv2:
            PutItem:
              TableName: example
            RoleArn: arn:aws:iam::111122223333:role/app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleElasticsearchMFUCUJIHCZ:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: elasticsearch
      TopicRulePayload:
        Actions:
          - Elasticsearch:
              Endpoint: https://search.example.com
              Id: example
              Index: example
              RoleArn: arn:aws:iam::111122223333:role/app
              Type: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Elasticsearch:
            Endpoint: https://search.example.com
            Id: example
            Index: example
            RoleArn: arn:aws:iam::111122223333:role/app
            Type: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleFirehoseZLLFBSEAKG:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: firehose
      TopicRulePayload:
        Actions:
          - Firehose:
              BatchMode: true
              DeliveryStreamName: example
              RoleArn: arn:aws:iam::111122223333:role/app
              Separator: ","
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Firehose:
            BatchMode: true
            DeliveryStreamName: example
            RoleArn: arn:aws:iam::111122223333:role/app
            Separator: ","
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleHttpVXILYKIXSH:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: http
      TopicRulePayload:
        Actions:
          - Http:
              ConfirmationUrl: https://example.com
              Headers:
                - Key: example
                  Value: example
              Url: https://example.com/in
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Http:
            ConfirmationUrl: https://example.com
            Headers:
              - Key: example
                Value: example
            Url: https://example.com/in
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleIotAnalyticsLABPXLLACS:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: iot_analytics
      TopicRulePayload:
        Actions:
          - IotAnalytics:
              BatchMode: true
              ChannelName: example
              RoleArn: arn:aws:iam::111122223333:role/app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          IotAnalytics:
            BatchMode: true
            ChannelName: example
            RoleArn: arn:aws:iam::111122223333:role/app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleIotEventsWOJKCPOGEZ:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: iot_events
      TopicRulePayload:
        Actions:
          - IotEvents:
              BatchMode: true
              InputName: example
              MessageId: example
              RoleArn: arn:aws:iam::111122223333:role/app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          IotEvents:
            BatchMode: true
            InputName: example
            MessageId: example
            RoleArn: arn:aws:iam::111122223333:role/app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleKafkaBHOVHIXMMN:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: kafka
      TopicRulePayload:
        Actions:
          - Kafka:
              ClientProperties:
                team: web
              DestinationArn: example
              Headers:
                - Key: example
                  Value: example
              Key: example
              Partition: example
              Topic: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Kafka:
            ClientProperties:
              team: web
            DestinationArn: example
            Headers:
              - Key: example
                Value: example
            Key: example
            Partition: example
            Topic: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleKinesisDJOFTEBWPB:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: kinesis
      TopicRulePayload:
        Actions:
          - Kinesis:
              PartitionKey: example
              RoleArn: arn:aws:iam::111122223333:role/app
              StreamName: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Kinesis:
            PartitionKey: example
            RoleArn: arn:aws:iam::111122223333:role/app
            StreamName: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleLambdaFXMEEYSFBO:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: lambda
      TopicRulePayload:
        Actions:
          - Lambda:
              FunctionArn: arn:aws:lambda:us-east-1:111122223333:function:app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Lambda:
            FunctionArn: arn:aws:lambda:us-east-1:111122223333:function:app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleRepublishUXHLKEXCSZ:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: republish
      TopicRulePayload:
        Actions:
          - Republish:
              Qos: 1
              RoleArn: arn:aws:iam::111122223333:role/app
              Topic: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Republish:
            Qos: 1
            RoleArn: arn:aws:iam::111122223333:role/app
            Topic: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleS3EIPAQKCZFK:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: s3
      TopicRulePayload:
        Actions:
          - S3:
              BucketName: example
              CannedAcl: private
              Key: example
              RoleArn: arn:aws:iam::111122223333:role/app
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          S3:
            BucketName: example
            CannedAcl: private
            Key: example
            RoleArn: arn:aws:iam::111122223333:role/app
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleSnsEIDSBCZGLO:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: sns
      Tags:
        - Key: team
          Value: web
      TopicRulePayload:
        Actions:
          - Sns:
              MessageFormat: RAW
              RoleArn: arn:aws:iam::111122223333:role/app
              TargetArn: example
          - Sqs:
              QueueUrl: example
              RoleArn: arn:aws:iam::111122223333:role/app
              UseBase64: true
        AwsIotSqlVersion: "2016-03-23"
        Description: example
        ErrorAction:
          Sns:
            MessageFormat: RAW
            RoleArn: arn:aws:iam::111122223333:role/app
            TargetArn: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleSqsSFOQNGEJJZ:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: sqs
      TopicRulePayload:
        Actions:
          - Sqs:
              QueueUrl: example
              RoleArn: arn:aws:iam::111122223333:role/app
              UseBase64: true
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Sqs:
            QueueUrl: example
            RoleArn: arn:aws:iam::111122223333:role/app
            UseBase64: true
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleStepFunctionsVBIROFCQAF:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: step_functions
      TopicRulePayload:
        Actions:
          - StepFunctions:
              ExecutionNamePrefix: example
              RoleArn: arn:aws:iam::111122223333:role/app
              StateMachineName: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          StepFunctions:
            ExecutionNamePrefix: example
            RoleArn: arn:aws:iam::111122223333:role/app
            StateMachineName: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
  IotTopicRuleTimestreamNGDDPFFFTY:
    Type: AWS::IoT::TopicRule
    Properties:
      RuleName: timestream
      TopicRulePayload:
        Actions:
          - Timestream:
              DatabaseName: example
              Dimensions:
                - Name: example
                  Value: example
              RoleArn: arn:aws:iam::111122223333:role/app
              TableName: example
              Timestamp:
                Unit: SECONDS
                Value: example
        AwsIotSqlVersion: "2016-03-23"
        ErrorAction:
          Timestream:
            DatabaseName: example
            Dimensions:
              - Name: example
                Value: example
            RoleArn: arn:aws:iam::111122223333:role/app
            TableName: example
            Timestamp:
              Unit: SECONDS
              Value: example
        RuleDisabled: false
        Sql: SELECT * FROM 'sensors'
