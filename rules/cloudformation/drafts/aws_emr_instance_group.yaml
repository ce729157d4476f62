Version: 1
Draft: true
ResourceType: {From: aws_emr_instance_group, To: AWS::EMR::InstanceGroupConfig}
Properties:
  bid_price: BidPrice
  cluster_id: JobFlowId
  instance_count: InstanceCount
  instance_type: InstanceType
  name: Name
Set:
  InstanceRole: '"TASK"'
# Unmapped: autoscaling_policy, configurations_json, ebs_config, ebs_optimized
