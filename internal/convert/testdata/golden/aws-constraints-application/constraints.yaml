constraints:
  - {scope: application, operator: import, node: aws_vpc.main}
  - {scope: resource, operator: equals, target: aws_vpc.main, property: Id, value: vpc-0a1b2c3d}
  - {scope: application, operator: remove, node: aws_sns_topic.debug}
  - {scope: application, operator: replace, node: "aws:subnet:app", replacement_node: AppSubnet}
  - {scope: application, operator: add, node: aws_sqs_queue.spare}
  - {scope: application, operator: must_exist, node: aws_subnet}
  - {scope: application, operator: must_not_exist, node: aws_nat_gateway}
