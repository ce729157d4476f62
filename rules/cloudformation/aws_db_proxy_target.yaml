Version: 1
ResourceType: {From: aws_db_proxy_target}
Properties:
  # Before provider 5 an instance's id was its identifier.
  db_instance_identifier: {To: DBInstanceIdentifiers, Value: '[peer_type(value) == "aws_db_instance" ? peer(value, "identifier") : value]'}
  db_cluster_identifier: {To: DBClusterIdentifiers, Value: '[value]'}
Fold:
  - {Into: self.target_group_name, Identity: self.db_proxy_name, Type: aws_db_proxy_default_target_group}
