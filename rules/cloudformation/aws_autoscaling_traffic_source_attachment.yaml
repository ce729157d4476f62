Version: 1
ResourceType: {From: aws_autoscaling_traffic_source_attachment}
Properties:
  traffic_source: {To: TrafficSources, Type: List, Schema: {identifier: Identifier, type: Type}}
Fold:
  - {Into: self.autoscaling_group_name, Type: aws_autoscaling_group}
