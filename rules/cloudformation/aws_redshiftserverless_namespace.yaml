Version: 1
ResourceType: {From: aws_redshiftserverless_namespace, To: AWS::RedshiftServerless::Namespace}
Properties:
  namespace_name: NamespaceName
  db_name: DbName
  admin_username: AdminUsername
  admin_user_password: {To: AdminUserPassword, Secret: true}
  admin_user_password_wo: {To: AdminUserPassword, Secret: true}
  admin_user_password_wo_version: {Harmless: it only governs later changes}
  manage_admin_password: ManageAdminPassword
  admin_password_secret_kms_key_id: AdminPasswordSecretKmsKeyId
  default_iam_role_arn: DefaultIamRoleArn
  iam_roles: IamRoles
  kms_key_id: KmsKeyId
  log_exports: LogExports
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Namespace.NamespaceArn
  namespace_id: Namespace.NamespaceId
  db_name: Namespace.DbName
