Version: 1
ResourceType: {From: aws_sns_topic_policy, To: AWS::SNS::TopicInlinePolicy}
Properties:
  arn: TopicArn
  policy: {To: PolicyDocument, Handler: json_load}
Attributes:
  id: {Value: ref()}
  owner: {Value: 'split(":", ref())[4]'}
Checked:
  Against: requests
  Differences:
    - Sent: [AttributeName=Policy]
      Reason: it names the attribute that the resource sets
