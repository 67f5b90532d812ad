FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/saidwhen && /opt/saidwhen/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
COPY --from=build /opt/saidwhen /opt/saidwhen
RUN useradd --create-home --uid 1000 saidwhen && install -d -o saidwhen -m 700 /data
USER saidwhen
ENV PATH=/opt/saidwhen/bin:$PATH SAIDWHEN_HOME=/data
# So that a container downloads nothing when it has a Neo4j to talk to.
RUN python -c "from saidwhen.language import embeddings, spacy_model; embeddings.fetch(); spacy_model.fetch()"
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health', timeout=10)"]
ENTRYPOINT ["saidwhen"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
