Version: 1
ResourceType: {From: aws_iot_topic_rule, To: AWS::IoT::TopicRule}
Constants: {TopicRulePayload.Actions: []}
Properties:
  name: RuleName
  description: TopicRulePayload.Description
  enabled: {To: TopicRulePayload.RuleDisabled, Value: '!value'}
  sql: TopicRulePayload.Sql
  sql_version: TopicRulePayload.AwsIotSqlVersion
  tags: {To: Tags, Handler: tags_dict_to_list}
  cloudwatch_alarm:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {alarm_name: CloudwatchAlarm.AlarmName, role_arn: CloudwatchAlarm.RoleArn, state_reason: CloudwatchAlarm.StateReason, state_value: CloudwatchAlarm.StateValue}
  cloudwatch_logs:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {batch_mode: CloudwatchLogs.BatchMode, log_group_name: CloudwatchLogs.LogGroupName, role_arn: CloudwatchLogs.RoleArn}
  cloudwatch_metric:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {metric_name: CloudwatchMetric.MetricName, metric_namespace: CloudwatchMetric.MetricNamespace, metric_timestamp: CloudwatchMetric.MetricTimestamp, metric_unit: CloudwatchMetric.MetricUnit, metric_value: CloudwatchMetric.MetricValue, role_arn: CloudwatchMetric.RoleArn}
  dynamodb:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {hash_key_field: DynamoDB.HashKeyField, hash_key_type: DynamoDB.HashKeyType, hash_key_value: DynamoDB.HashKeyValue, payload_field: DynamoDB.PayloadField, range_key_field: DynamoDB.RangeKeyField, range_key_type: DynamoDB.RangeKeyType, range_key_value: DynamoDB.RangeKeyValue, role_arn: DynamoDB.RoleArn, table_name: DynamoDB.TableName}
  dynamodbv2:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {put_item: {To: DynamoDBv2.PutItem, Type: Map, Schema: {table_name: TableName}}, role_arn: DynamoDBv2.RoleArn}
  elasticsearch:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {endpoint: Elasticsearch.Endpoint, id: Elasticsearch.Id, index: Elasticsearch.Index, role_arn: Elasticsearch.RoleArn, type: Elasticsearch.Type}
  firehose:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {batch_mode: Firehose.BatchMode, delivery_stream_name: Firehose.DeliveryStreamName, role_arn: Firehose.RoleArn, separator: Firehose.Separator}
  http:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {confirmation_url: Http.ConfirmationUrl, http_header: {To: Http.Headers, Type: List, Schema: {key: Key, value: Value}}, url: Http.Url}
  iot_analytics:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {batch_mode: IotAnalytics.BatchMode, channel_name: IotAnalytics.ChannelName, role_arn: IotAnalytics.RoleArn}
  iot_events:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {batch_mode: IotEvents.BatchMode, input_name: IotEvents.InputName, message_id: IotEvents.MessageId, role_arn: IotEvents.RoleArn}
  kafka:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {client_properties: Kafka.ClientProperties, destination_arn: Kafka.DestinationArn, header: {To: Kafka.Headers, Type: List, Schema: {key: Key, value: Value}}, key: Kafka.Key, partition: Kafka.Partition, topic: Kafka.Topic}
  kinesis:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {partition_key: Kinesis.PartitionKey, role_arn: Kinesis.RoleArn, stream_name: Kinesis.StreamName}
  lambda:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {function_arn: Lambda.FunctionArn}
  republish:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {qos: Republish.Qos, role_arn: Republish.RoleArn, topic: Republish.Topic}
  s3:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {bucket_name: S3.BucketName, canned_acl: S3.CannedAcl, key: S3.Key, role_arn: S3.RoleArn}
  sns:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {message_format: Sns.MessageFormat, role_arn: Sns.RoleArn, target_arn: Sns.TargetArn}
  sqs:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {queue_url: Sqs.QueueUrl, role_arn: Sqs.RoleArn, use_base64: Sqs.UseBase64}
  step_functions:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {execution_name_prefix: StepFunctions.ExecutionNamePrefix, role_arn: StepFunctions.RoleArn, state_machine_name: StepFunctions.StateMachineName}
  timestream:
    To: TopicRulePayload.Actions
    Type: List
    Schema: {database_name: Timestream.DatabaseName, dimension: {To: Timestream.Dimensions, Type: List, Schema: {name: Name, value: Value}}, role_arn: Timestream.RoleArn, table_name: Timestream.TableName, timestamp: {To: Timestream.Timestamp, Type: Map, Schema: {unit: Unit, value: Value}}}
  error_action:
    To: TopicRulePayload.ErrorAction
    Type: Map
    Schema:
      cloudwatch_alarm:
        To: CloudwatchAlarm
        Type: Map
        Schema: {alarm_name: AlarmName, role_arn: RoleArn, state_reason: StateReason, state_value: StateValue}
      cloudwatch_logs:
        To: CloudwatchLogs
        Type: Map
        Schema: {batch_mode: BatchMode, log_group_name: LogGroupName, role_arn: RoleArn}
      cloudwatch_metric:
        To: CloudwatchMetric
        Type: Map
        Schema: {metric_name: MetricName, metric_namespace: MetricNamespace, metric_timestamp: MetricTimestamp, metric_unit: MetricUnit, metric_value: MetricValue, role_arn: RoleArn}
      dynamodb:
        To: DynamoDB
        Type: Map
        Schema: {hash_key_field: HashKeyField, hash_key_type: HashKeyType, hash_key_value: HashKeyValue, payload_field: PayloadField, range_key_field: RangeKeyField, range_key_type: RangeKeyType, range_key_value: RangeKeyValue, role_arn: RoleArn, table_name: TableName}
      dynamodbv2:
        To: DynamoDBv2
        Type: Map
        Schema: {put_item: {To: PutItem, Type: Map, Schema: {table_name: TableName}}, role_arn: RoleArn}
      elasticsearch:
        To: Elasticsearch
        Type: Map
        Schema: {endpoint: Endpoint, id: Id, index: Index, role_arn: RoleArn, type: Type}
      firehose:
        To: Firehose
        Type: Map
        Schema: {batch_mode: BatchMode, delivery_stream_name: DeliveryStreamName, role_arn: RoleArn, separator: Separator}
      http:
        To: Http
        Type: Map
        Schema: {confirmation_url: ConfirmationUrl, http_header: {To: Headers, Type: List, Schema: {key: Key, value: Value}}, url: Url}
      iot_analytics:
        To: IotAnalytics
        Type: Map
        Schema: {batch_mode: BatchMode, channel_name: ChannelName, role_arn: RoleArn}
      iot_events:
        To: IotEvents
        Type: Map
        Schema: {batch_mode: BatchMode, input_name: InputName, message_id: MessageId, role_arn: RoleArn}
      kafka:
        To: Kafka
        Type: Map
        Schema: {client_properties: ClientProperties, destination_arn: DestinationArn, header: {To: Headers, Type: List, Schema: {key: Key, value: Value}}, key: Key, partition: Partition, topic: Topic}
      kinesis:
        To: Kinesis
        Type: Map
        Schema: {partition_key: PartitionKey, role_arn: RoleArn, stream_name: StreamName}
      lambda:
        To: Lambda
        Type: Map
        Schema: {function_arn: FunctionArn}
      republish:
        To: Republish
        Type: Map
        Schema: {qos: Qos, role_arn: RoleArn, topic: Topic}
      s3:
        To: S3
        Type: Map
        Schema: {bucket_name: BucketName, canned_acl: CannedAcl, key: Key, role_arn: RoleArn}
      sns:
        To: Sns
        Type: Map
        Schema: {message_format: MessageFormat, role_arn: RoleArn, target_arn: TargetArn}
      sqs:
        To: Sqs
        Type: Map
        Schema: {queue_url: QueueUrl, role_arn: RoleArn, use_base64: UseBase64}
      step_functions:
        To: StepFunctions
        Type: Map
        Schema: {execution_name_prefix: ExecutionNamePrefix, role_arn: RoleArn, state_machine_name: StateMachineName}
      timestream:
        To: Timestream
        Type: Map
        Schema: {database_name: DatabaseName, dimension: {To: Dimensions, Type: List, Schema: {name: Name, value: Value}}, role_arn: RoleArn, table_name: TableName, timestamp: {To: Timestamp, Type: Map, Schema: {unit: Unit, value: Value}}}
Attributes:
  id: {Value: ref()}
  arn: Arn
