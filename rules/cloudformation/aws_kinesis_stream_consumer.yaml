Version: 1
ResourceType: {From: aws_kinesis_stream_consumer, To: AWS::Kinesis::StreamConsumer}
Properties:
  name: ConsumerName
  stream_arn: StreamARN
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
