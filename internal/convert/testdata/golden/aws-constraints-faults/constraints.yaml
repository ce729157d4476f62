constraints:
  - {scope: application, operator: must_exist, node: aws_sqs_queue.job}
  - {scope: application, operator: add, node: aws_sqs_queue.jobs}
  - {scope: application, operator: replace, node: aws_sqs_queue.jobs, replacement_node: aws_sns_topic.jobs}
  - {scope: resource, operator: equals, target: aws_sqs_queue.jobs, property: DelaySecond, value: 5}
