Version: 1
ResourceType: {From: aws_sqs_queue_redrive_allow_policy}
Properties:
  redrive_allow_policy: {To: RedriveAllowPolicy, Handler: json_load}
Fold:
  - {Into: self.queue_url, Type: aws_sqs_queue}
Let:
  sources: 'try(document(self.redrive_allow_policy).sourceQueueArns, [])'
Cases:
  # The fold would have the source made before its dead-letter queue, which SQS refuses.
  - When: 'try(anytrue([for arn in sources : peer_type(arn) == "aws_sqs_queue" && peer_type(try(document(peer(arn, "redrive_policy")).deadLetterTargetArn, "")) == "aws_sqs_queue"]), false)'
    Unsupported: this queue and its source would wait for each other; it converts once the source's redrive_policy is an aws_sqs_queue_redrive_policy
Attributes:
  id: {Value: self.queue_url}
Checked: {Against: requests}
