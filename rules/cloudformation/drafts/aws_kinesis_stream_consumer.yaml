Version: 1
Draft: true
ResourceType: {From: aws_kinesis_stream_consumer, To: AWS::Kinesis::StreamConsumer}
Properties:
  name: ConsumerName
  stream_arn: StreamARN
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ConsumerARN
  creation_timestamp: ConsumerCreationTimestamp
