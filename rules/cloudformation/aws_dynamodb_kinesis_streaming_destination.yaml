Version: 1
ResourceType: {From: aws_dynamodb_kinesis_streaming_destination}
Properties:
  stream_arn: KinesisStreamSpecification.StreamArn
  approximate_creation_date_time_precision: KinesisStreamSpecification.ApproximateCreationDateTimePrecision
Fold:
  - {Into: self.table_name, Type: aws_dynamodb_table}
Attributes:
  id: {Value: '"${self.table_name},${self.stream_arn}"'}
