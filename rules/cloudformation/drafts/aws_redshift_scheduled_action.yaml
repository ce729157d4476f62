Version: 1
Draft: true
ResourceType: {From: aws_redshift_scheduled_action, To: AWS::Redshift::ScheduledAction}
Properties:
  description: ScheduledActionDescription
  enable: Enable
  end_time: EndTime
  iam_role: IamRole
  name: ScheduledActionName
  schedule: Schedule
  start_time: StartTime
  target_action:
    To: TargetAction
    Type: Map
    Schema:
      pause_cluster:
        To: PauseCluster
        Type: Map
        Schema:
          cluster_identifier: ClusterIdentifier
      resize_cluster:
        To: ResizeCluster
        Type: Map
        Schema:
          classic: Classic
          cluster_identifier: ClusterIdentifier
          cluster_type: ClusterType
          node_type: NodeType
          number_of_nodes: NumberOfNodes
      resume_cluster:
        To: ResumeCluster
        Type: Map
        Schema:
          cluster_identifier: ClusterIdentifier
Attributes:
  id: {Value: ref()}
